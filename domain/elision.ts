/** « de Bilal », « d’Alice », « d’Yves ». Spelling cannot tell a mute h from an aspirated one, so h keeps « de ». */
export function ofName(name: string): string {
  return /^([aeiouæœ]|y[^aeiou])/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;
}
