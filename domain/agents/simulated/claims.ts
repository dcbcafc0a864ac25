import type { AgentCard, ModelRequest } from "../model";
import { abridged, wordsOf } from "./clauses";
import { type Mention, mentionOf, mentionsIn, nearMeaning, sameMeaning } from "./mentions";
import { isAddressed, type Order } from "./orders";
import { EMPTY_WORDS } from "./vocabulary";

/** Where a word of the message was found again, from the weakest evidence to the strongest. */
const EVIDENCE = ["description", "instruction", "headline", "name"] as const;
export type Evidence = (typeof EVIDENCE)[number];

/** A word of the message, and the agent that it calls for, if any. */
export interface Claim {
  mention: Mention;
  agent?: string;
  evidence?: Evidence;
}

interface Skill {
  mention: Mention;
  evidence: Evidence;
}

export function skillsOf({ name, description }: AgentCard): Skill[] {
  const fromName = wordsOf(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .filter((word) => !EMPTY_WORDS.has(word.plain))
    .map((word): Skill => ({ mention: mentionOf(word), evidence: "name" }));
  const fromDescription = mentionsIn(abridged(description, 300))
    .filter((mention) => !mention.negated)
    .map((mention, index): Skill => ({ mention, evidence: index ? "description" : "headline" }));
  return [...fromName, ...fromDescription];
}

function strength(evidence: Evidence | undefined): number {
  return evidence ? EVIDENCE.indexOf(evidence) : -1;
}

/** Gives each word of the message to the agent that matches it best; a tie keeps the hand. */
export function claimsIn({ agent, targets, turn }: ModelRequest, orders: Order[]): Claim[] {
  const candidates = [agent, ...targets].map((card) => {
    const routed = orders
      .flatMap((order) =>
        order.kind === "when" && order.target === card.name ? order.subjects : [],
      )
      .filter((mention) => !mention.negated && mention.trade !== "write")
      .map((mention): Skill => ({ mention, evidence: "instruction" }));
    return { name: card.name, skills: [...skillsOf(card), ...routed] };
  });

  function bestClaim(mention: Mention, matches: typeof sameMeaning): Claim {
    let best: Claim = { mention };
    for (const { name, skills } of candidates) {
      for (const { mention: skill, evidence } of skills) {
        if (matches(mention, skill) && strength(evidence) > strength(best.evidence)) {
          best = { mention, agent: name, evidence };
        }
      }
    }
    return best;
  }

  function claim(mention: Mention): Claim {
    const exact = bestClaim(mention, sameMeaning);
    return exact.agent || mention.negated ? exact : bestClaim(mention, nearMeaning);
  }

  // « Écris un poème » is for the poet, when there is one.
  function yieldsToObject({ mention, agent: writer }: Claim): boolean {
    const evidence = mention.object && claim(mention.object).evidence;
    return strength(evidence) >= strength(writer ? "headline" : "description");
  }
  const all = mentionsIn(turn.message).map(claim);
  const objects = all.filter(yieldsToObject).map(({ mention }) => mention.object?.plain);
  const claims = all.filter((it) => !yieldsToObject(it));
  const isClear = ({ mention, evidence }: Claim): boolean =>
    Boolean(mention.trade) ||
    objects.includes(mention.plain) ||
    (evidence !== undefined &&
      (mention.leads || Boolean(mention.hint) || evidence !== "description"));
  const hasClearRequest = claims.some(
    (it) => isClear(it) && (it.agent !== undefined || it.mention.trade === "summarise"),
  );
  // A word that merely occurs in a description decides only when nothing else does.
  const kept = claims.filter((it) => isClear(it) || (it.agent && !hasClearRequest));

  // A name such as « b » or « agent2 » means nothing, and is only found as it is.
  const calledByName = targets
    .filter(({ name }) => wordsOf(name).every((word) => EMPTY_WORDS.has(word.plain)))
    .filter((target) => isAddressed(wordsOf(turn.message), target))
    .flatMap(({ name }) =>
      wordsOf(name).map((word): Claim => ({
        mention: mentionOf(word),
        agent: name,
        evidence: "name",
      })),
    );
  return [...kept, ...calledByName];
}
