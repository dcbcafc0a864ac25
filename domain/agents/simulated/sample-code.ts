import { fold } from "../../fold";

/** The model cannot program: it knows a few classroom functions, and outlines any other. */
const SAMPLES: [topic: RegExp, code: string][] = [
  [
    /median/,
    `// Valeur centrale de la liste triée.
function mediane(valeurs: number[]): number {
  const triees = [...valeurs].sort((a, b) => a - b);
  const milieu = (triees.length - 1) / 2;
  return (triees[Math.floor(milieu)] + triees[Math.ceil(milieu)]) / 2;
}`,
  ],
  [
    /moyenne|mean|average/,
    `// Somme des valeurs, divisée par leur nombre.
function moyenne(valeurs: number[]): number {
  return valeurs.reduce((somme, valeur) => somme + valeur, 0) / valeurs.length;
}`,
  ],
  [
    /est_?pair|\bpair\b|parite|is_?even/,
    `// Vrai si n est divisible par 2.
function estPair(n: number): boolean {
  return n % 2 === 0;
}`,
  ],
];

export function sampleCode(message: string): string {
  const plain = fold(message);
  const known = SAMPLES.find(([topic]) => topic.test(plain));
  if (known) return known[1];
  const name = /(?:fonction|function)\s+`?(?!qui\b|pour\b|de\b|et\b)([a-z_]\w*)/.exec(plain)?.[1];
  return `// Ébauche : le modèle simulé ne sait pas écrire cette fonction.
function ${name ?? "aEcrire"}(entree: unknown): unknown {
  throw new Error("À écrire");
}`;
}
