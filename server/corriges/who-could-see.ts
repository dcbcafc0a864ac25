import type { ClassSession } from "../db/client";
import { otherSittings } from "./other-sittings";
import type { StudentStanding } from "./standings";

/** The ids of those who can be given no more time. The restitution counts: it shows the corrigé to the room. */
export async function whoCouldSeeCorrige(
  session: ClassSession,
  students: StudentStanding[],
): Promise<Set<string>> {
  const here = students.filter(
    ({ enrollment, timeRunning, present, absenceExcused }) =>
      enrollment.corrigeShownAt ||
      (session.restitutionHeldAt && !timeRunning && (present || absenceExcused)),
  );
  const finished = students.flatMap(({ timeRunning, enrollment }) =>
    timeRunning ? [] : enrollment.userId,
  );
  // What they had seen before this session opened, as when taking a module again, is not held against them.
  const elsewhere = (await otherSittings(session, finished)).filter(
    ({ corrigeShownAt }) => corrigeShownAt && +corrigeShownAt >= Number(session.opensAt),
  );
  return new Set(
    [...here.map(({ enrollment }) => enrollment), ...elsewhere].map(({ userId }) => userId),
  );
}
