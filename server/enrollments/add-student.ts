import type { Actor } from "@/domain/accounts";
import type { IssuedLink } from "@/domain/issued-link";
import { Refusal } from "@/domain/refusal";
import type { RosterStudent } from "@/domain/rosters/roster";
import { issueLinks } from "../accounts/issue-links";
import { db } from "../db/client";
import { enrolStudents } from "./enrol-students";

/** Gives the invitation of a new account, and none for one that exists. */
export async function addStudent(
  actor: Actor,
  { sessionId, ...student }: RosterStudent & { sessionId: string },
): Promise<IssuedLink[]> {
  const [outcome] = await enrolStudents(actor, { sessionId, students: [student] });
  if (outcome === "staff")
    throw new Refusal(
      "conflict",
      "Cette adresse est celle d’un enseignant ou d’un administrateur.",
    );
  if (outcome === "unchanged")
    throw new Refusal("conflict", "Cet étudiant est déjà inscrit à la séance.");
  if (outcome !== "created") return [];
  return issueLinks(await db().user.findMany({ where: { email: student.email } }), {
    actorId: actor.id,
    sessionId,
  });
}
