import type { ConversationRecord, TurnRecord } from "@/domain/agents/trace";
import { check, matches, type Run, runExport, visibleChecks } from "../../shared/agent-checks";
import { judgePairs, turnOf } from "./detector-pairs";

function hasHandoff(turn: TurnRecord | undefined): boolean | undefined {
  return turn?.result && turn.result.handoffs.length > 0;
}

function showsBothTurns({ turns }: ConversationRecord): boolean {
  return hasHandoff(turns[0]) === false && hasHandoff(turns[1]) === true;
}

function playedFault({ trace, failure }: Run): string | undefined {
  if (trace.conversations.some(showsBothTurns)) return undefined;
  const turns = trace.conversations.findLast((record) => record.turns.length >= 2)?.turns;
  if (!turns) return failure ?? "Aucune conversation ne compte deux tours.";
  const said = hasHandoff(turns[0]) ? "le tour 1 en contient un" : "le tour 2 n’en contient pas";
  return failure ?? `Seul le tour 2 doit contenir un handoff, mais ${said}. Revoyez son message.`;
}

function resultFault(run: Run): string | false {
  if (run.failure) return run.failure;
  if (!run.trace.conversations.some(({ turns }) => turns.length > 0))
    return "Aucun tour n’a été joué : ce résultat ne vient pas d’une conversation.";
  const got = JSON.stringify(run.returned)?.slice(0, 80);
  return !matches([false, true], run.returned) && `Attendu [false,true], obtenu ${got}.`;
}

export default visibleChecks(
  { detecteur: "Le détecteur", tours: "Les deux tours" },
  async (answer, services) => {
    const run = await runExport(answer, services, "verifierTours", {
      id: "tours",
      title: "verifierTours()",
    });
    const pairs = await judgePairs(answer, services, { id: "essais", title: "handoffAttendu()" }, [
      {
        id: "cas-simple",
        title: "Il distingue un tour du coder seul d’un passage au verificateur",
        explanation: "Le détecteur rend false pour une seule main, et true pour deux.",
        turns: [turnOf(["coder"]), turnOf(["coder", "verificateur"])],
      },
    ]);
    const played = {
      id: "tours-joues",
      criterion: "tours",
      title: "Une même conversation joue un tour sans handoff, puis un tour avec",
    };
    const result = { id: "resultat", criterion: "tours", title: "Le résultat est [false, true]" };
    return {
      checks: [
        ...pairs.checks,
        check(run.scenario, played, playedFault(run)),
        check(run.scenario, result, resultFault(run)),
      ],
      scenarios: [run.scenario, ...pairs.scenarios],
    };
  },
);
