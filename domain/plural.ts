/** « 0 copie », « 2 copies ». Give `many` when adding an s is not enough. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("fr-FR")}\u00a0${Math.abs(count) < 2 ? one : many}`;
}
