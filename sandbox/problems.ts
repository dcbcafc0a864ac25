import type { Problem } from "@/domain/reports/report";
import type { ThrownValue } from "./guest/runtime";

export const ANSWER_FILE = "reponse.ts";
const MAX_MESSAGE_CHARACTERS = 600;

/** The answer is not a program that can start. */
export class CompileError extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

const OUTSIDE =
  /^'?(require|process|fetch|Buffer|window|document|Deno|XMLHttpRequest)'? is not defined/;

/** The engine's commonest messages, which it only has in English. */
const TRANSLATIONS: [RegExp, string][] = [
  [
    OUTSIDE,
    "« $1 » n’existe pas ici : votre code n’a accès ni aux fichiers, ni au réseau, ni à Node",
  ],
  [
    /^'?Intl'? is not defined/,
    "« Intl » n’est pas disponible ici : utilisez « toFixed » ou « toISOString »",
  ],
  [
    /^could not load module(?: filename)? '(.*)'/,
    "import interdit : « $1 » n’est pas disponible ici",
  ],
  [/^Could not find export '(.*)' in module '(.*)'/, "« $2 » n’exporte pas « $1 »"],
  [/^'?(\S+?)'? is not defined$/, "« $1 » n’est pas défini"],
  [/^(\S+) is not initialized$/, "« $1 » est utilisé avant son initialisation"],
  [/^cannot read property '(.*)' of (\w+)$/, "impossible de lire « $1 » sur $2"],
  [/^cannot set property '(.*)' of (\w+)$/, "impossible d’écrire « $1 » sur $2"],
  [/^'(.*)' is read-only$/, "« $1 » est en lecture seule"],
  [/^not a function$/, "la valeur appelée n’est pas une fonction"],
];

export function lineInStack(stack: unknown): number | undefined {
  const line = /reponse\.ts:(\d+)/.exec(String(stack))?.[1];
  return line ? Number(line) : undefined;
}

function explain({ name, message }: ThrownValue): string {
  const text = message.slice(0, MAX_MESSAGE_CHARACTERS);
  const [pattern, french] = TRANSLATIONS.find(([english]) => english.test(text)) ?? [];
  const said = pattern && french ? text.replace(pattern, french) : text;
  return name && name !== "Error" ? `${said} (${name.slice(0, 60)})` : said;
}

/** The engine refused to load a source that the compiler had accepted. */
export function loadingError(thrown: ThrownValue): CompileError {
  const message = thrown.message.startsWith("expecting")
    ? "Cette syntaxe est trop récente pour l’atelier (« using », par exemple)."
    : explain(thrown);
  return new CompileError(message, lineInStack(thrown.stack) ?? 1);
}

export function errorProblem(thrown: ThrownValue): Problem {
  // The name that `refuse` gives.
  const message =
    thrown.name === "Consigne"
      ? explain({ ...thrown, name: "" })
      : `Erreur non rattrapée : ${explain(thrown)}`;
  return { kind: "error", message, line: lineInStack(thrown.stack) };
}

export function rejectionProblem(thrown: ThrownValue, line: unknown): Problem {
  return {
    kind: "unhandled_rejection",
    message: `Une promesse est rejetée sans que personne l’attende (il manque un « await » ou un « catch ») : ${explain(thrown)}`,
    line: typeof line === "number" ? line : lineInStack(thrown.stack),
  };
}
