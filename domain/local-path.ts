/** Where to go after signing in: a path of this site, never an address that leaves it. */
export function localPath(typed: unknown): string {
  return typeof typed === "string" && /^\/(?!\/)[\w/?&=%.~+-]*$/.test(typed) ? typed : "/";
}
