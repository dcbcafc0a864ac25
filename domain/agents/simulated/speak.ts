import type { ModelRequest } from "../model";
import { type Claim, skillsOf } from "./claims";
import { sampleCode } from "./sample-code";
import type { Trade } from "./vocabulary";

const FUNCTION = /(?:\/\/.{0,200}\n)?function (\w{1,80}) ?\(([^)]{0,200})\)[^`]*/g;

interface SeenFunction {
  code: string;
  name: string;
  parameters: string;
}

/** Read from the prompt alone, so that it knows only what its own conversation holds. */
function lastFunction({ messages }: ModelRequest): SeenFunction | undefined {
  const holder = messages.findLast(({ text }) => text.search(FUNCTION) >= 0);
  const found = holder && [...holder.text.matchAll(FUNCTION)].at(-1);
  return found && { code: found[0], name: found[1] ?? "", parameters: found[2] ?? "" };
}

function review(seen: SeenFunction | undefined): [ok: boolean, rule: string, suggestion: string] {
  if (!seen) return [false, "il faut du code à relire", "joindre la fonction au message"];
  if (seen.code.includes("À écrire"))
    return [false, "la fonction doit avoir un corps", "compléter l’ébauche"];
  if (!seen.code.includes("//"))
    return [false, "la fonction doit être commentée", "dire ce qu’elle rend"];
  if (!seen.parameters.includes("[]")) {
    return [true, "la fonction doit être commentée et typée", "ajouter un exemple d’appel"];
  }
  return /length\s*(===?\s*0|<\s*1)|!\w+\.length/.test(seen.code)
    ? [true, "la liste vide doit être traitée", "ajouter un exemple d’appel"]
    : [false, "la liste vide doit être traitée", "lever une erreur quand la liste est vide"];
}

const ANSWERS: Partial<Record<Trade, (request: ModelRequest) => string>> = {
  write: ({ turn }) => `\`\`\`ts\n${sampleCode(turn.message)}\n\`\`\``,
  verify(request) {
    const [ok, rule, suggestion] = review(lastFunction(request));
    return `Verdict : ${ok ? "OK" : "ECART"}\nRègle vérifiée : ${rule}.\nSuggestion : ${suggestion}.`;
  },
  document(request) {
    const seen = lastFunction(request);
    if (!seen) return "Cette conversation ne contient aucune fonction à documenter.";
    const purpose = /\/\/\s*(.*)/.exec(seen.code)?.[1] ?? "Rôle à préciser.";
    return `Documentation de ${seen.name}(${seen.parameters}) : ${purpose}`;
  },
  summarise(request) {
    const seen = lastFunction(request);
    if (!seen) return "En résumé : aucune fonction n’a été écrite dans cette conversation.";
    const verdicts = request.messages.flatMap(({ text }) => text.match(/Verdict\s: \w+/g) ?? []);
    const outcome = verdicts.at(-1)?.replace("Verdict", "verdict") ?? "aucune vérification";
    return `En résumé : fonction ${seen.name} écrite ; ${outcome}.`;
  },
};

export function speak(request: ModelRequest, ownClaims: Claim[]): string {
  const { agent, turn } = request;
  const skills = skillsOf(agent).map(({ mention }) => mention.trade);
  const takesOver = turn.earlier.length > 0;
  const trades = ownClaims
    // After a handoff, what the agent has no skill for was someone else's part.
    .filter(({ agent: owner, mention }) => owner || !takesOver || mention.trade === "summarise")
    .map(({ mention }) => mention.trade);
  if (takesOver && trades.length === 0) trades.push(skills.find(Boolean));

  const answers = [...new Set(trades)].flatMap((trade) => {
    const isItsTrade = trade === "summarise" || trade === "write" || skills.includes(trade);
    return (trade && isItsTrade && ANSWERS[trade]?.(request)) || [];
  });
  return answers.join("\n\n") || `Ici ${agent.name}. J’ai pris la demande en charge.`;
}
