import { callsToOpen, total } from "../../checks/judges/breaker";
import { TIMEOUT, type Fault, type Run } from "../../checks/run";
import { always, inTurn, trip } from "../../checks/scripts";
import type { Script } from "../../checks/stage";
import * as faults from "./faults";

const { atOnce, BUG, INVALID_INPUT, NULL, POLICY, RATE_LIMIT, TEXT, UNAVAILABLE, UNDEFINED } =
  faults;

export const fatalErrors: Script = {
  id: "fatal",
  title: "Erreurs fatales",
  criterion: "retry",
  play: (stage) =>
    stage.separateMissions([
      ...[INVALID_INPUT, POLICY, BUG, faults.LOOKALIKE, TEXT].map((fault) => ({
        enrichisseur: always(fault),
      })),
      { enrichisseur: inTurn(TIMEOUT, POLICY) },
      { analyste: always(POLICY), redacteurNotes: always(BUG) },
    ]),
};

export const othersRetried: Script = {
  id: "others-retried",
  title: "Panne durable des deux autres agents",
  criterion: "retry",
  play: (stage) => stage.mission({ analyste: () => UNAVAILABLE, redacteurNotes: () => TIMEOUT }),
};

export const anyFailure: Script = {
  id: "any-failure",
  title: "Chaque agent échoue, de toutes les façons",
  criterion: "degradation",
  play: (stage) =>
    stage.separateMissions([
      {},
      { enrichisseur: always(UNAVAILABLE) },
      { analyste: always(INVALID_INPUT) },
      { redacteurNotes: always(TEXT) },
      { analyste: always(atOnce(BUG)) },
      { enrichisseur: always(atOnce(POLICY)) },
      { redacteurNotes: always(atOnce(TIMEOUT)) },
      { enrichisseur: always(NULL) },
      { enrichisseur: always(UNDEFINED), analyste: always(NULL) },
      {
        analyste: always(faults.OBJECT),
        enrichisseur: always(BUG),
        redacteurNotes: always(UNDEFINED),
      },
    ]),
};

/** One failure short of what opened the circuit in `reference`, then a success, then the outage again. */
export const successResets = (fault: Fault, reference: Run): Script => ({
  id: "reset",
  title: "Un succès juste avant le seuil, puis une nouvelle panne",
  criterion: "breaker",
  async play(stage) {
    const calls = callsToOpen(reference);
    const countsMissions = total(calls) > 5 && calls.at(-1) === calls[0];
    let failuresLeft = total(calls) - (countsMissions ? (calls[0] ?? 1) : 1);
    for (let count = 0; count < calls.length && failuresLeft >= 0; count++) {
      await stage.mission({ enrichisseur: () => (failuresLeft-- > 0 ? fault : undefined) });
    }
    if (!(await trip(stage, fault))) return;
    await stage.waitForCooldown();
    await stage.mission();
    await trip(stage, fault);
  },
});

export const severalOrchestrators = (fault: Fault): Script => ({
  id: "several-orchestrators",
  title: "D’autres orchestrateurs, quand le circuit du premier est ouvert",
  criterion: "breaker",
  async play(stage) {
    if (!(await trip(stage, fault))) return;
    await stage.pause();
    await stage.newOrchestrator();
    if (!(await trip(stage, fault))) return;
    const second = stage.run.missions.at(-1)?.orchestrator ?? 0;
    await stage.pause();
    await stage.newOrchestrator();
    await stage.mission();
    await stage.pause();
    await stage.useOrchestrator(second);
    await stage.mission();
  },
});

export const othersDown = (fault: Fault): Script => ({
  id: "others-down",
  title: "Longue panne de l’analyste et du rédacteur",
  criterion: "breaker",
  async play(stage) {
    for (let count = 0; count < 7; count++) {
      await stage.mission({ analyste: always(fault), redacteurNotes: always(fault) });
    }
  },
});

export const overlapping: Script = {
  id: "overlapping",
  title: "Douze missions qui se chevauchent",
  criterion: "dlq",
  async play(stage) {
    const cases = [
      { enrichisseur: always(RATE_LIMIT) },
      { enrichisseur: inTurn(TIMEOUT) },
      { redacteurNotes: always(POLICY) },
    ];
    await stage.pause();
    // Enough of them for a counter to reach an ID that contains the first one.
    for (let index = 0; index < 12; index++) {
      stage.launch(cases[index]);
      await stage.guest.advance(7.31);
    }
    await stage.finishAll();
  },
};

export const sameTask: Script = {
  id: "same-task",
  title: "Trois missions sur la même tâche, dont deux au même instant",
  criterion: "dlq",
  async play(stage) {
    const { task } = await stage.mission();
    await stage.pause();
    stage.launch({}, task);
    stage.launch({}, task);
    await stage.finishAll();
  },
};
