/** No I, L, O, 0 or 1, which a projector blurs together. Eight of these make 39 bits. */
export const JOIN_CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
export const JOIN_CODE_LENGTH = 8;

export function formatJoinCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

export function readJoinCode(typed: string): string {
  return typed.toUpperCase().replaceAll(/[^A-Z\d]/g, "");
}
