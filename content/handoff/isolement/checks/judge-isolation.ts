import type { AgentNode, AgentsTrace, TurnRecord } from "@/domain/agents/trace";
import { matches, type Run } from "../../shared/agent-checks";

type Read = AgentsTrace["historyReads"][number];

function hasHandoff(turns: TurnRecord[]): boolean {
  return turns.some(({ events }) => events.some(({ transferTo }) => transferTo));
}

/** A conversation's turns when a history was read, or at the end of the run. */
function turnsOf({ conversations }: AgentsTrace, conversation: number, read?: Read): TurnRecord[] {
  const played = read && (read.turnsPlayed[conversation] ?? 0);
  return conversations[conversation]?.turns.slice(0, played) ?? [];
}

/** Two trees of the same names show isolation as well as one does. */
function shapeOf({ name, subAgents }: AgentNode): string {
  return `${name}(${subAgents.map(shapeOf).toSorted().join()})`;
}

function pairsOf({ conversations }: AgentsTrace): [number, number][] {
  const shapes = conversations.map(({ root }) => shapeOf(root));
  return shapes.flatMap((shape, one) =>
    shapes.flatMap((same, other): [number, number][] =>
      one !== other && shape === same ? [[one, other]] : [],
    ),
  );
}

export function pairFault({ trace, failure }: Run): string | undefined {
  if (pairsOf(trace).length > 0) return undefined;
  const count = trace.conversations.length;
  if (count > 1) return "Vos conversations portent sur des arbres différents.";
  return failure ?? `Conversations ouvertes : ${count}. Chaque ConversationRunner en tient une.`;
}

export function handoffFault({ trace, failure }: Run): string | undefined {
  const handedOver = trace.conversations.map(({ turns }) => hasHandoff(turns));
  if (!handedOver.includes(true)) return failure ?? "Aucune conversation ne contient de handoff.";
  return handedOver.includes(false) ? undefined : "Aucune conversation n’est restée sans handoff.";
}

/** The calls of `history()` that gave exactly what the answer returned under that name. */
function readsOf({ trace, returned }: Run, name: string): Read[] {
  const history = (returned as Record<string, unknown> | null | undefined)?.[name];
  return trace.historyReads.filter((read) => {
    const events = turnsOf(trace, read.conversation, read).flatMap((turn) => turn.events);
    return matches(events, history);
  });
}

function notRecorded(name: string): string {
  return `« ${name} » n’est pas un historique rendu par history(), ou il a été retouché.`;
}

/** What the first conversation must hold. A missing handoff is paid for once, in `handoffFault`. */
function isWorthIsolating({ conversations }: AgentsTrace, turns: TurnRecord[]): boolean {
  return conversations.some((it) => hasHandoff(it.turns)) ? hasHandoff(turns) : turns.length > 0;
}

export function firstFault(run: Run): string | undefined {
  const { trace } = run;
  const reads = readsOf(run, "premiere");
  if (reads.length === 0) return run.failure ?? notRecorded("premiere");
  if (reads.some((read) => isWorthIsolating(trace, turnsOf(trace, read.conversation, read))))
    return undefined;
  return "« premiere » ne contient aucun handoff.";
}

export function secondFault(run: Run): string | undefined {
  const { trace } = run;
  const reads = readsOf(run, "seconde");
  if (reads.length === 0) return run.failure ?? notRecorded("seconde");
  const firsts = readsOf(run, "premiere");
  const apart = reads.filter(
    (read) => firsts.length === 0 || firsts.some((it) => it.conversation !== read.conversation),
  );
  if (apart.length === 0) return "« premiere » et « seconde » viennent de la même conversation.";
  // A handoff in each conversation is paid for once too.
  const hasCleanOne = trace.conversations.some(({ turns }) => !hasHandoff(turns));
  const clean = apart.filter(
    (read) => !hasCleanOne || !hasHandoff(turnsOf(trace, read.conversation, read)),
  );
  if (clean.length === 0)
    return "« seconde » contient un handoff : elle ne prouve pas l’isolement.";
  const followsFirst = (read: Read): boolean =>
    trace.conversations.some(
      (_, other) =>
        other !== read.conversation && isWorthIsolating(trace, turnsOf(trace, other, read)),
    );
  if (clean.some(followsFirst)) return undefined;
  return "« seconde » a été lue avant tout handoff dans une autre conversation : elle ne prouve rien.";
}
