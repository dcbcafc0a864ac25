/** What a title says of the passage under it. Plain statement text gets no verdict. */
export type Verdict = "answer" | "doubtful";

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

const ANSWER =
  anyOf(`corrigee?s? corrections? correctifs? solutions? solutionnaire soluces? reponses?
  rep corr sol answers? ans resolutions? losung(?:en)? solucion(?:es)? respuestas?`);
const TEACHER = anyOf(`instructeurs? instructrices? enseignante?s? profs? professeure?s? formateurs?
  formatrices? correcteurs? animateurs? encadrants? intervenants? tuteurs? jury instructors?
  teachers? graders? facilitators? staff`);

/** Words that can stand beside « corrigé » without making it about something else. */
const QUALIFIER =
  anyOf(`\\d+[a-z]? [a-z] [ivx]+ (?:q|ex|exo|tp|td)\\d* le la les un une de du des au
  aux en et pour avec ma notre ce cet cette this the an of to for and with my our no exercices? exercises? exos?
  questions? problemes? problems? parties? parts? cas etapes? quiz(?:zes)? qcm code annexes? appendix
  bon(?:ne)?s? correcte?s? exacte?s? justes? attendue?s? proposee?s? propositions? possibles? types?
  detaillee?s? complete?s? commentee?s? redigee?s? indicati(?:f|ve)s? suggeree?s? officiel(?:le)?s?
  finale?s? modeles? ideale?s? optimale?s? alternatives? autres? rapides? courtes? pas reference
  elements? pistes? exemples? cles? explications? expliquee?s? voici voir afficher affiche montrer
  reveler cliquez cliquer clique ici reservee?s? uniquement seulement expected model sample example
  suggested proposed possible right full worked official keys? explanations? show reveal view see
  click here is only spoilers? begin start debut ${TEACHER}`);

const ANSWER_WORD = new RegExp(`\\b${ANSWER}\\b`);
const LABEL_WORD = new RegExp(`^(?:${ANSWER}|${QUALIFIER})$`);
const ANSWER_FIRST = new RegExp(`^(?:${QUALIFIER} ){0,4}${ANSWER}\\b`);

/** Phrases in which an answer word means something else. */
const INNOCENT = new RegExp(
  [
    `\\b(?:votre|vos|ta|tes|your) ${ANSWER}`,
    `\\b${anyOf(`temps delais? formats? forme taux corps longueur structure zone espace cadre
      feuille modalites? types? choix consignes? nombre`)} (?:de |des |d une )?(?:la )?${ANSWER}`,
    `\\b${ANSWER} ${anyOf(`tampons? aqueuses? acides? basiques? salines? meres? filles? existantes?
      actuelles? https? json impulsionnelle indicielle frequentielle immunitaires? automatique
      orthographique format dns multiples? libres? uniques?`)}`,
    `\\b${ANSWER} (?:en \\d+ (?:lignes?|mots|phrases?)|d erreurs?|de bugs?|de bogues?|de noms?|de problemes|de conflits?|du serveur|de l api|a incident)`,
    `\\bcodes? (?:de |des )?(?:la )?reponses?|\\b(?:error|bug) correction|\\bquestion answer|\\b(?:du|au|sous) sol\\b|\\d ans\\b`,
    `\\b(?:exercices|enonces?|problemes|annales|exercises|problems) (?:et |avec |and |with )?(?:leurs )?${ANSWER}`,
  ].join("|"),
  "g",
);
const INSTRUCTION = new RegExp(
  `^(?:\\d+ )*(?:\\w{3,}ez|${anyOf(`proposer donner ecrire rediger trouver justifier tester verifier
    comparer choisir concevoir analyser evaluer implementer donne ecris propose trouve justifie write
    give find justify test check compare design submit explain quel(?:le)?s? what which`)})\\b`,
);
const OBLIGATION =
  /\b(?:doit|doivent|devra|devront|sera|seront|peut|peuvent|est a|sont a|must|should|will)\b/;
const FOR_TEACHERS = new RegExp(
  [
    `^${TEACHER}(?: only| uniquement| seulement| notes?| guide)$`,
    `\\b${anyOf(`notes? remarques? guide reservee?s? version pour usage cote commentaires? fiche for`)} (?:\\w{1,4} ){0,3}${TEACHER}\\b`,
    `\\bne pas (?:distribuer|diffuser|montrer|communiquer)|\\bdo not (?:distribute|share)|^confidentiel$`,
    `^(?:elements|points(?: cles)?|idees) attendue?s|^spoilers?\\b|\\bce qu il fallait\\b`,
    `^notes? (?:pedagogiques?|d animation)|^teaching notes|^debrief|^marking scheme|^mark scheme`,
  ].join("|"),
);
const TEACHER_ASIDE = new RegExp(`[([]${TEACHER}[)\\]]\\W*$`);

const STATEMENT = new RegExp(
  `^(?:\\d+ )*(?:le |la |les |votre )?${anyOf(`enonces? sujet contexte consignes? travail questions?
    exercices? exercises? exo\\w* exr objectifs? introduction prerequis livrables? contraintes? donnees
    documents? documentation ressources? formulaire glossaire rappels? definitions? theoremes?
    exemples? examples? indices? indications? astuces? conseils? aide notes? nb remarques? attention
    important avertissement infos? informations? abstract tips? hints? warning caution danger quote
    citation statement problem tasks? instructions? context sommaire challenge squelette`)}\\b|^a faire|^(?:resultats?|sorties?) attendue?s?|^expected (?:output|result)`,
);

/** Text as it reads: no markup, emoji shortcode or invisible character. */
export function withoutMarkup(text: string): string {
  return text
    .replace(
      /<\/?[a-z][^<>]*>|\]\([^()]*\)|\{(?:[#:.]|\w+=["'])[^{}]*\}|\\text\w\w\{|:[a-z]+(?:[_-][a-z]+)*:/gi,
      " ",
    )
    .replace(/&([a-z])(?:acute|grave|circ|cedil);/gi, "$1")
    .replace(/&#?\w+;/g, " ")
    .replace(/[*_`~\\\u00ad\u200b-\u200d\u2060\ufeff]/g, "");
}

/** Lower case with no accent, so that one pattern matches every spelling. */
export function folded(text: string): string {
  // A file that went through a wrong encoding must not lose its « Corrigé » and « Réponse ».
  return text
    .replace(/Ã[©¨‰]|\ufffd/g, "e")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase();
}

export function wordsOf(text: string): string {
  return (folded(withoutMarkup(text)).match(/[a-z0-9]+/g) ?? []).join(" ");
}

function clausesOf(title: string): string[] {
  return withoutMarkup(title)
    .split(/[—–:()[\]|,/]| -+ /)
    .map((clause) =>
      wordsOf(clause)
        .replace(/(?<=[a-z]{6})\d/g, " $&")
        .replace(INNOCENT, "other"),
    );
}

/** « Corrigé », « ✅ Réponse attendue » and « Tri — solution » name an answer and nothing else. */
export function namesAnAnswer(title: string): boolean {
  return clausesOf(title).some(
    (clause) => ANSWER_WORD.test(clause) && clause.split(" ").every((w) => LABEL_WORD.test(w)),
  );
}

/** Judges a heading, or a label that stands out like one. */
export function judgeTitle(title: string): Verdict | undefined {
  if (namesAnAnswer(title)) return "answer";
  const clauses = clausesOf(title).filter((clause) => !INSTRUCTION.test(clause));
  if (clauses.some((clause) => /^corriges?\b/.test(clause)) && /é/i.test(title.normalize())) {
    return "answer";
  }
  const suspect = (clause: string): boolean =>
    ANSWER_WORD.test(clause) || FOR_TEACHERS.test(clause);
  return clauses.some(suspect) || TEACHER_ASIDE.test(folded(title)) ? "doubtful" : undefined;
}

/** Judges what comes before a colon in running text, where answer words are far more common. */
export function judgeLeadIn(text: string): Verdict | undefined {
  const words = wordsOf(text);
  const isShort = words.split(" ").length <= 7 && !OBLIGATION.test(words);
  const leads = ANSWER_FIRST.test(words) || FOR_TEACHERS.test(words) || namesAnAnswer(text);
  return isShort && leads ? judgeTitle(text) : undefined;
}

/** Judges a name from markup, such as `class="exo-solution"` or `{% if showAnswers %}`. */
export function judgeMarkup(markup: string): Verdict | undefined {
  const words = wordsOf(markup.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_{}:<>-]/g, " "));
  if (ANSWER_WORD.test(words.replace(INNOCENT, ""))) return "answer";
  const folds =
    /\b(?:hidden|hide|spoiler|collaps\w+|dropdown|toggle|details|code fold true|expanded false|remove (?:cell|input)|display none|success|color (?:white|fff+|transparent))\b/;
  return folds.test(words) || new RegExp(`\\b${TEACHER}\\b`).test(words) ? "doubtful" : undefined;
}

/** « Analyse de la réponse » and « Solution de chlorure » are more often statements than answers. */
export function isFaintSign(title: string): boolean {
  const words = wordsOf(title);
  const hasComplement =
    /\b(?:de la|des) (?:reponse|solution)s?\b|\b(?:reponse|solution)s? (?:aux?|a|du|de|d|envisagees?)\b/.test(
      words,
    );
  const isInside = / (?:reponse|solution)s? [a-z]{4}/.test(words) && !ANSWER_FIRST.test(words);
  return (hasComplement || isInside) && !/corr/.test(words) && !namesTeachers(title);
}

export function namesTeachers(title: string): boolean {
  return FOR_TEACHERS.test(wordsOf(title));
}

/** A title under which there can only be a statement. */
export function namesTheTask(title: string): boolean {
  return /^(?:\d+ )*(?:enonce|travail (?:demande|a faire)|consignes?|a faire|livrables?|questions|contraintes|resultats? attendus?)$/.test(
    wordsOf(title),
  );
}

/** « Correction du TP Docker »: the title of a file that may hold nothing but answers. */
export function namesAnAnswerKey(title: string): boolean {
  const leads = (clause: string): boolean => /^(?:corrige|correction du|answers)\b/.test(clause);
  return namesAnAnswer(title) || clausesOf(title).some(leads);
}

export function givesAnInstruction(text: string): boolean {
  return INSTRUCTION.test(wordsOf(text));
}

export function asksAQuestion(text: string): boolean {
  return /\?[\s*_]*$/.test(text.slice(-10));
}

export function namesAStatement(title: string): boolean {
  return STATEMENT.test(wordsOf(title));
}

/** Nothing, dots, underscores or « à compléter »: room for the student's own answer. */
export function isPlaceholder(text: string): boolean {
  const words = wordsOf(text);
  if (!words)
    return !/[\p{L}\p{N}\p{Extended_Pictographic}✓✗∅∞]|<img|!\[/u.test(
      text.replace(/<br ?\/?>|&nbsp;|✍|✏/g, ""),
    );
  return /^(?:a (?:completer|remplir|rediger|vous de jouer)|todo|(?:(?:ecri|redig|complet|indiqu|tap|write|type)\w* )?(?:ici )?(?:votre|vos|ta|ton|your) \w+|ecrivez|redigez|completez)(?: \w+){0,3}$/.test(
    words,
  );
}
