import { plainWords } from "./cells";

export type Meaning =
  | "email"
  | "firstName"
  | "lastName"
  /** « Nom » or "Name": which name it is depends on the other columns. */
  | "name"
  | "firstThenLast"
  | "lastThenFirst"
  /** « Étudiant »: both names, in either order. */
  | "wholeName"
  | "studentNumber"
  /** « N° » or "ID": a student number, a login or a row counter. */
  | "identifier"
  | "group";

export interface Heading {
  meaning: Meaning;
  /** Of two columns with one meaning, the lower rank is read. */
  rank: number;
}

const MAX_HEADING_LENGTH = 80;
const SOMEONE_ELSE =
  /\b(parents?|pere|mere|tuteur|tutrice|tutor|responsable|enseignant|teacher|prof|professeur|referent|binome|guardian|entreprise)\b/;
/** With the words of a form's question, and the affixes of Apogée's and Aurion's fields. */
const FILLER =
  /\b(de|du|d|l|la|le|des|et|and|of|s|votre|ton|your|the|quel(le)? est|what is|lib|libelle|ind|individu)\b/g;
const STUDENT =
  "(?:etudiante?s?|etud?|eleves?|apprenante?|candidate?|participante?|stagiaire|students?)";
const NUMBER = "(?:n|no|nr|num|numero|number|code|cod|id|identifiant)";
const MAIL = "(?:mail|courriel|(?<=^|adresse)mel(?![aio])|electronique|messagerie)";

/** Matched against a heading's words run together. The first that fits decides. */
const RULES: [Meaning, pattern: string][] = [
  ["email", `.*${MAIL}.*(?:institu|univ|etabl|ecole|school|academ).*`],
  ["email", `(?!.*(?:perso|second|priv)).*${MAIL}.*`],
  ["email", `.*${MAIL}.*`],
  ["lastThenFirst", "nom(?:famille)?prenoms?|(?:last|sur)(?:name)?first(?:name)?"],
  [
    "firstThenLast",
    "prenoms?nom(?:famille)?|first(?:name)?(?:last|sur)name|nomcomplet|(?:full|display)name",
  ],
  ["firstName", "(?:prenom|firstname)(?:usage|usuel)|preferred(?:first)?name"],
  ["firstName", "(?:premier|1er)?prenoms?1?|pr1|(?:first|given|fore)(?:names?)?"],
  ["lastName", "nom(?:usage|usuel|usu)"],
  ["lastName", "nomfamille|(?:last|family)(?:name)?|surname"],
  ["name", "noms?|name"],
  ["lastName", "nom(?:naissance|patronymique|pat)|patronyme"],
  ["wholeName", `identite|${STUDENT}`],
  ["studentNumber", `${NUMBER}?(?:matricule|apogee|nip)`],
  ["studentNumber", `${NUMBER}${STUDENT}|${STUDENT}${NUMBER}`],
  ["studentNumber", `${NUMBER}(?:identification|inscription|dossier)|idnumber|sisuserid`],
  ["studentNumber", `${NUMBER}?ine`],
  ["identifier", NUMBER],
  ["group", "(?:groupes?|groups?|grp|gr)(?:td|name|1)?|nomgroupe|codgpe|td"],
  ["group", "(?:groupes?|grp|gr)?tp"],
  ["group", "classe?(?:rattachement)?|section|cohorte?"],
];

const MATCHERS = RULES.map(([meaning, pattern]) => ({
  meaning,
  matcher: new RegExp(`^${STUDENT}?(?:${pattern})${STUDENT}?$`),
}));

export function readHeading(cell: string): Heading | undefined {
  if (cell.length > MAX_HEADING_LENGTH || /\S@\S/.test(cell)) return undefined;
  if (isAboutSomeoneElse(cell)) return undefined;
  // A bracket or a second language may only gloss the heading: « Nom (en majuscules) ».
  for (const wording of [cell, cell.replace(/\s*[([/].*/, "")]) {
    // Known even with a garbled accent, so that the garbled names under it get pointed out.
    const words = plainWords(wording.replace(/\bpr[^\w\s]{1,2}nom/i, "prenom"))
      .replace(FILLER, "")
      .replaceAll(" ", "");
    const rank = MATCHERS.findIndex(({ matcher }) => matcher.test(words));
    const rule = MATCHERS[rank];
    if (rule) return { meaning: rule.meaning, rank };
  }
  return undefined;
}

export function isAboutSomeoneElse(heading: string): boolean {
  return SOMEONE_ELSE.test(plainWords(heading));
}
