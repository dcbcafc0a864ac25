import type { Actor, PersonName } from "@/domain/accounts";
import { readJoinCode } from "@/domain/join-code";
import { acceptsJoiners } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { refuseTakenAddress } from "../accounts/taken-address";
import { audit } from "../audit/audit";
import { limited } from "../auth/attempts";
import { hashPassword } from "../auth/passwords";
import { db, transaction } from "../db/client";
import { events } from "../events";
import { lockSession } from "../sessions/change-session";
import { addEnrollments } from "./add-enrollments";

async function sessionOfCode(code: string, clientAddress: string): Promise<string> {
  const session = await limited("address", `code ${clientAddress}`, () =>
    db().classSession.findUnique({ where: { joinCode: readJoinCode(code) } }),
  );
  if (!session)
    throw new Refusal("conflict", "Ce code est inconnu. Vérifiez-le sur l’écran de la salle.");
  if (!acceptsJoiners(session, new Date()))
    throw new Refusal("conflict", "Cette séance est close : son code ne fonctionne plus.");
  return session.id;
}

async function join(sessionId: string, findStudent: () => Promise<{ id: string }>): Promise<void> {
  await transaction(async (tx) => {
    await lockSession(sessionId);
    const { id: userId } = await findStudent();
    if (await tx.enrollment.findUnique({ where: { sessionId_userId: { sessionId, userId } } }))
      return;
    await addEnrollments(sessionId, [{ userId, joinedByCode: true }]);
    await audit(tx, { action: "student.joined", actorId: userId, sessionId });
  });
  events.emit("sessionChanged", sessionId);
}

export async function joinByCode(
  actor: Actor,
  { code }: { code: string },
): Promise<{ sessionId: string }> {
  if (actor.role !== "student") {
    throw new Refusal(
      "forbidden",
      "Le code est réservé aux étudiants. Pour voir leur écran, ouvrez « Aperçu étudiant ».",
    );
  }
  const sessionId = await sessionOfCode(code, actor.id);
  await join(sessionId, () => Promise.resolve(actor));
  return { sessionId };
}

/** Only ever makes a new account: an address that is listed, even one never activated, is refused. */
export async function signUpByCode(
  { code, password, ...person }: PersonName & { code: string; email: string; password: string },
  visitor: { address: string },
): Promise<{ sessionId: string; email: string }> {
  const sessionId = await sessionOfCode(code, visitor.address);
  const data = {
    ...person,
    role: "student",
    selfDeclared: true,
    passwordHash: await hashPassword(password),
  } as const;
  await join(sessionId, () =>
    db()
      .user.create({ data })
      .catch(
        refuseTakenAddress("Connectez-vous, ou demandez votre lien d’accès à votre enseignant."),
      ),
  );
  return { sessionId, email: person.email };
}
