import type { Actor } from "@/domain/accounts";
import type { IssuedLink } from "@/domain/issued-link";
import { requireTeacher } from "../access";
import { issueLinks } from "../accounts/issue-links";
import { type StudentRef, studentOf } from "./student-of";

export async function resetStudent(actor: Actor, input: StudentRef): Promise<IssuedLink[]> {
  await requireTeacher(actor, input.sessionId);
  const { user } = await studentOf(input);
  return issueLinks([user], { actorId: actor.id, sessionId: input.sessionId });
}
