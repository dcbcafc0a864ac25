/** Unique within one document. `crypto.randomUUID` does not exist on a plain-HTTP origin. */
export function randomId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `r${random.toString(36)}`;
}
