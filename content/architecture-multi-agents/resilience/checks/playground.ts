import type { Scenario } from "@/domain/reports/report";
import type { PlaygroundSettings, TimelineTrace } from "@/domain/reports/timeline";
import type { Answer } from "@/sandbox/checks";
import { openings, TIMEOUT } from "./run";
import { perform, type Setting } from "./stage";
import { outcomeOf, timelineOf } from "./timeline";

const MISSIONS = 20;
const SPACING_MS = 5000;

/** A draw from 0 to 1 that depends on these three alone, so that two answers meet the same faults. */
function draw(seed: number, mission: number, attempt: number): number {
  return Math.abs(Math.sin(seed * 12.9898 + mission * 78.233 + attempt * 37.719) * 43_758.5453) % 1;
}

export async function playground(
  answer: Answer,
  setting: Setting,
  settings: PlaygroundSettings,
): Promise<Scenario> {
  const { failureRate, outage, seed } = settings;
  const run = await perform(
    answer,
    { ...setting, seed },
    {
      id: "playground",
      title: `${MISSIONS} missions, une toutes les ${SPACING_MS / 1000} s`,
      criterion: "advice",
      async play(stage) {
        const { origin } = stage.run;
        function isDown(): boolean {
          const second = (stage.guest.now - origin) / 1000;
          return second >= outage[0] && second < outage[1];
        }
        for (let index = 0; index < MISSIONS; index++) {
          await stage.waitUntil(origin + index * SPACING_MS);
          stage.launch({
            enrichisseur: (attempt) =>
              isDown() || draw(seed, index + 1, attempt) < failureRate ? TIMEOUT : undefined,
          });
        }
        await stage.finishAll();
      },
    },
  );

  const count = (outcome: string): number =>
    run.missions.filter((mission) => outcomeOf(mission) === outcome).length;
  const trace: TimelineTrace = {
    ...timelineOf(run),
    summary: [
      { label: "Missions complètes", value: count("complete") },
      { label: "Missions dégradées", value: count("degraded") },
      { label: "Missions rejetées", value: count("rejected") },
      { label: "Dead letters", value: run.missions.flatMap(({ letters }) => letters).length },
      { label: "Ouvertures du circuit", value: openings(run).length },
    ],
  };
  return { ...run.scenario, trace };
}
