import type { Findings } from "@/sandbox/checks";
import { demoAddsUp, replay, singleProbe } from "./judges/advice";
import { apply } from "./judges/rule";
import { TIMEOUT, type Run } from "./run";
import { always, trip } from "./scripts";
import type { Script } from "./stage";
import { scenarioOf } from "./timeline";

/** The scenarios that carry no points. */
export async function advise(play: (script: Script) => Promise<Run>): Promise<Findings> {
  const crowd = await play({
    id: "single-probe",
    title: "Trois missions ensemble après le cooldown",
    criterion: "advice",
    async play(stage) {
      if (!(await trip(stage, TIMEOUT))) return;
      await stage.waitForCooldown();
      await stage.pause();
      for (let count = 0; count < 3; count++) stage.launch();
      await stage.finishAll();
    },
  });

  let hasExtension = false;
  const replayed = await play({
    id: "replay",
    title: "Rejeu des dead letters, l’agent une fois réparé",
    criterion: "advice",
    async play(stage) {
      const mission = await stage.mission({ enrichisseur: always(TIMEOUT) });
      mission.behaviours = {};
      await stage.pause();
      const outcome = await stage.guest.call<boolean>("$replay");
      hasExtension = !outcome.ok || outcome.value;
    },
  });

  let tally: unknown;
  const demo = await play({
    id: "demo",
    title: "demo()",
    criterion: "advice",
    async play({ guest }) {
      const outcome = await guest.call("demo");
      if (outcome.ok) tally = outcome.value;
    },
  });

  const extension = hasExtension ? [replayed] : [];
  return {
    checks: [
      apply("", singleProbe, [crowd]),
      apply("", demoAddsUp(tally), [demo]),
      ...extension.map((run) => apply("", replay, [run])),
    ],
    scenarios: [...[crowd, ...extension].map(scenarioOf), demo.scenario],
  };
}
