import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { events } from "../events";
import { changeSession } from "../sessions/change-session";
import { dropEnrollment } from "./drop-enrollment";
import { type StudentRef, studentOf } from "./student-of";

export async function removeStudent(actor: Actor, input: StudentRef): Promise<void> {
  const { sessionId, userId } = input;
  await changeSession(actor, sessionId, async () => {
    const student = await studentOf(input);
    const { joinedByCode, teamId } = student;
    if (
      !joinedByCode &&
      (await db().submission.findFirst({ where: { teamId }, select: { id: true } }))
    ) {
      throw new Refusal(
        "conflict",
        "Cet étudiant figure sur la liste et a rendu un travail : il ne peut plus être retiré.",
      );
    }
    await dropEnrollment(student);
    // This frees the address for its real owner.
    await db().user.deleteMany({
      where: { id: userId, selfDeclared: true, enrollments: { none: {} } },
    });
    return { action: "student.removed", subjectId: userId };
  });
  events.emit("accessChanged", userId);
}
