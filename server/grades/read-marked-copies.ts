import type { Actor } from "@/domain/accounts";
import type { MarkedCopy } from "@/domain/grading/views";
import { requireTeacher } from "../access";
import { recordCorrigeShown } from "../corriges/record-shown";
import { studentStatuses } from "../sessions/student-status";
import { loadMarkedCopies } from "./load-marked-copies";

/** Bounds both the memory held at once and the size of a query. */
const BATCH_SIZE = 250;

/** For an instructor to hand out: the copy of each student who could read it on their own page now. */
export async function* readMarkedCopies(
  actor: Actor,
  sessionId: string,
): AsyncGenerator<MarkedCopy> {
  const session = await requireTeacher(actor, sessionId);
  const allowed = [...(await studentStatuses(session))].flatMap(([userId, status]) =>
    status.gradesVisible ? userId : [],
  );
  for (let start = 0; start < allowed.length; start += BATCH_SIZE) {
    const userIds = allowed.slice(start, start + BATCH_SIZE);
    await recordCorrigeShown(sessionId, userIds);
    yield* await loadMarkedCopies(actor, session, userIds);
  }
}
