import { isGrowthSettled, waitSamples } from "./judges/backoff";
import { callsTo, metBreaker, type Behaviour, type Fault } from "./run";
import type { Script, Stage } from "./stage";

const RELENT_AFTER = 10;
const UNEXPECTED: Fault = {
  as: "Error",
  label: "Error",
  message: "trop d’appels pour une même tâche",
};
const MOST_MISSIONS_TO_OPEN = 12;
const MOST_SAMPLES = 200;

/** These faults in turn, then success. */
export const inTurn =
  (...faults: Fault[]): Behaviour =>
  (attempt) =>
    faults[attempt - 1];

/** An endless retry gets an error that it should not retry, so that it costs its own criterion only. */
export const always =
  (fault: Fault): Behaviour =>
  (attempt) =>
    attempt <= RELENT_AFTER ? fault : UNEXPECTED;

/** Fails missions until the circuit opens once more, and says whether it did. */
export async function trip(stage: Stage, fault: Fault): Promise<boolean> {
  const before = stage.lastOpening;
  for (let count = 0; count < MOST_MISSIONS_TO_OPEN; count++) {
    await stage.mission({ enrichisseur: always(fault) });
    if (stage.lastOpening !== before) return true;
  }
  return false;
}

export const passingFailure = (fault: Fault): Script => ({
  id: `passing-${fault.label}`,
  title: `Panne passagère, puis durable (${fault.label})`,
  criterion: "retry",
  play: (stage) =>
    stage.separateMissions([{ enrichisseur: inTurn(fault) }, { enrichisseur: () => fault }]),
});

/** Goes on until chance can no longer change the verdict on the waits' growth. */
export const manyRetries = (fault: Fault): Script => ({
  id: "backoff",
  title: "Deux échecs puis un succès, sur de nombreuses missions",
  criterion: "retry",
  async play(stage) {
    for (let useless = 0, count = 1; useless < 3 && count <= MOST_SAMPLES; count++) {
      const mission = await stage.mission({ enrichisseur: inTurn(fault, fault) });
      useless = callsTo(mission).length === 3 ? 0 : useless + 1;
      if (metBreaker(stage.run, mission)) await stage.newOrchestrator();
      if (count % 8 === 0 && isGrowthSettled(waitSamples(stage.run))) return;
    }
  },
});

export const outage = (fault: Fault): Script => ({
  id: "outage",
  title: "Longue panne de l’enrichisseur, puis retour à la normale",
  criterion: "breaker",
  async play(stage) {
    if (!(await trip(stage, fault))) return;
    const openedAt = stage.lastOpening ?? 0;
    for (const delay of [1000, 14_000, 28_300]) {
      await stage.waitUntil(openedAt + delay);
      await stage.mission({ enrichisseur: always(fault) });
    }
    await stage.waitUntil(openedAt + 28_950);
    await stage.waitForCooldown();
    await stage.mission();
    await stage.mission();
  },
});

export const failedProbe = (fault: Fault): Script => ({
  id: "failed-probe",
  title: "La sonde échoue, la suivante réussit",
  criterion: "breaker",
  async play(stage) {
    if (!(await trip(stage, fault))) return;
    // A breaker must let its probe through even when nobody asks for its state.
    await stage.guest.call("$lookAway");
    await stage.waitForCooldown();
    await stage.mission({ enrichisseur: always(fault) });
    await stage.mission({ enrichisseur: always(fault) });
    await stage.waitUntil((stage.lastOpening ?? 0) + 28_300);
    await stage.mission({ enrichisseur: always(fault) });
    await stage.waitForCooldown();
    await stage.mission();
  },
});

export const oneAgentDown = (fault: Fault): Script => ({
  id: "degraded",
  title: "Tout va bien, puis un agent tombe",
  criterion: "degradation",
  play: (stage) =>
    stage.separateMissions([{}, { enrichisseur: always(fault) }, { analyste: always(fault) }]),
});

export const failureOnRecord = (...faults: [Fault, ...Fault[]]): Script => ({
  id: "letters",
  title: "Une mission sans l’enrichisseur, entre deux missions réussies",
  criterion: "dlq",
  async play(stage) {
    await stage.mission();
    await stage.mission({
      enrichisseur: (attempt) => faults[attempt - 1] ?? always(faults[0])(attempt),
    });
    await stage.mission();
  },
});
