import type { Actor } from "@/domain/accounts";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { db } from "../db/client";

/** For those who are or were in the team that sent it, and for that session's instructors. */
export async function readPhoto(
  actor: Actor,
  uploadId: string,
): Promise<{ mediaType: string; bytes: Uint8Array<ArrayBuffer> }> {
  const upload = await db().upload.findUnique({
    where: { id: uploadId },
    include: { team: { include: { formerMembers: { where: { userId: actor.id } } } } },
  });
  if (!upload) throw forbidden();
  const { sessionId, formerMembers } = upload.team;
  if (actor.role === "student") {
    const { teamId } = await requireStudent(actor, sessionId);
    if (teamId !== upload.teamId && formerMembers.length === 0) throw forbidden();
  } else {
    await requireTeacher(actor, sessionId);
  }
  return { mediaType: upload.mediaType, bytes: upload.bytes };
}
