import type { ModelRequest } from "../model";
import { type Claim, claimsIn, type Evidence } from "./claims";
import { clausesOf } from "./clauses";
import { isBareTransfer, type Order, ordersIn } from "./orders";

export interface Decision {
  /** False when the agent only passes the request on. */
  speaks: boolean;
  /** What the message asks of this agent. */
  ownClaims: Claim[];
  transferTo?: string;
  reasons: string[];
}

const MAX_WORDS_EXPLAINED = 12;

const FOUND_IN: Record<Evidence, string> = {
  name: "son nom",
  headline: "sa description",
  description: "sa description",
  instruction: "l’instruction",
};

function explain({ mention, agent, evidence }: Claim): string {
  const word = `« ${mention.typed} »`;
  if (mention.negated) return `${word} est nié ou remis à plus tard : ce n’est pas une demande.`;
  if (!evidence) return `${word} ne correspond à aucune cible offerte.`;
  return `${word} concerne ${agent}, d’après ${FOUND_IN[evidence]}.`;
}

function forbids(orders: Order[], target: string): boolean {
  return orders.some((order) => order.kind === "never" && (order.target ?? target) === target);
}

export function decide(request: ModelRequest): Decision {
  const { agent, targets, turn } = request;
  const orders = ordersIn(agent.instruction, targets);
  const claims = claimsIn(request, orders);
  const asked = claims.filter(({ mention }) => !mention.negated);
  const ownClaims = asked.filter((claim) => (claim.agent ?? agent.name) === agent.name);
  const reasons = [...new Set(claims.map(explain))].slice(0, MAX_WORDS_EXPLAINED);
  const conclude = (reason: string, transferTo?: string, speaks = true): Decision => ({
    speaks,
    ownClaims,
    transferTo,
    reasons: [...reasons, reason],
  });

  if (targets.length === 0) {
    return {
      speaks: true,
      ownClaims,
      reasons: ["Aucune cible n’est offerte : l’agent répond seul."],
    };
  }
  const hasSpoken = (name: string): boolean =>
    turn.earlier.some((call) => call.agent === name && call.spoke);
  const refusals = ordersIn(turn.message, targets);
  const isRefused = (name: string): boolean =>
    forbids(refusals, name) ||
    (claims.some((claim) => claim.agent === name) && !asked.some((claim) => claim.agent === name));

  const pending: { target: string; claim: Claim }[] = [];
  for (const claim of asked) {
    const target = claim.agent;
    if (!target || target === agent.name) continue;
    let obstacle: string | undefined;
    if (hasSpoken(target)) obstacle = `${target} a déjà répondu pendant ce tour.`;
    else if (forbids(orders, target))
      obstacle = `L’instruction interdit de transférer à ${target}.`;
    else if (isRefused(target)) obstacle = `Le message refuse le transfert à ${target}.`;
    else pending.push({ target, claim });
    if (obstacle && !reasons.includes(obstacle)) reasons.push(obstacle);
  }

  const writer = pending.find(({ claim }) => claim.mention.trade === "write");
  if (writer) {
    return conclude(`Il faut d’abord écrire : transfert à ${writer.target}.`, writer.target, false);
  }
  const standing = orders.flatMap((order) =>
    order.kind === "always" || (order.kind === "afterwards" && !hasSpoken(agent.name))
      ? [order.target]
      : [],
  );
  const ordered = standing.find((target) => !isRefused(target) && !forbids(orders, target));
  if (ordered) return conclude(`L’instruction impose de passer la main à ${ordered}.`, ordered);

  const [next] = pending;
  const only = targets.length === 1 && turn.earlier.length === 0 ? targets[0]?.name : undefined;
  const asksTransfer = clausesOf(turn.message).some(
    (clause) => isBareTransfer(clause) && !clause.at(-1)?.negated,
  );
  if (!next && asksTransfer && only && !isRefused(only) && !forbids(orders, only)) {
    return conclude(`Le message demande un transfert, et ${only} est la seule cible.`, only);
  }
  if (!next) return conclude("Rien ne reste à confier à une cible : l’agent garde la main.");
  // It also answers when the hand is about to go round, since that ends the round.
  const speaks =
    ownClaims.some((claim) => claim.agent || claim.mention.trade === "write") ||
    turn.earlier.some((call) => call.agent === next.target || call.agent === agent.name);
  return conclude(
    `Cette demande reste à traiter : transfert à ${next.target}.`,
    next.target,
    speaks,
  );
}
