import { type Actor, ROLE_LABELS } from "@/domain/accounts";
import { AUDIT_LABELS, type AuditAction } from "@/domain/audit";
import { db } from "../db/client";
import type { Download } from "../exports/download";
import { deflate, type ZipEntry, zipStream } from "../exports/zip-stream";
import { studentStatuses } from "../sessions/student-status";
import { describeEnrollment } from "./describe-enrollment";

/** All that is held about the caller: one JSON file, and the photos of their teams. */
export async function exportOwnData(actor: Actor): Promise<Download> {
  const user = await db().user.findUniqueOrThrow({
    where: { id: actor.id },
    include: {
      links: true,
      sheets: true,
      enrollments: { orderBy: { createdAt: "asc" }, include: { session: true, formerTeams: true } },
      teaching: { include: { session: true } },
      modelUsage: { include: { session: true } },
    },
  });
  // A former student who now teaches still gets a student's view of their own sessions.
  const student: Actor = { ...actor, role: "student" };
  const sessions = [];
  const published = new Set<string | null>();
  for (const { session, teamId } of user.enrollments) {
    const status = (await studentStatuses(session, teamId)).get(actor.id);
    if (!status) continue;
    if (status.gradesVisible) published.add(session.id);
    sessions.push(await describeEnrollment(student, session.id, status));
  }
  const data = {
    exporteLe: new Date(),
    compte: {
      prenom: user.firstName,
      nom: user.lastName,
      adresse: user.email,
      adresseDeclareeSansVerification: user.selfDeclared,
      numeroEtudiant: user.studentNumber,
      role: ROLE_LABELS[user.role],
      creeLe: user.createdAt,
      motDePasseDefini: user.passwordHash !== null,
      identiteAuthentificationUnique: user.ssoIdentity,
      liensAccesExpirantLe: user.links.map(({ expiresAt }) => expiresAt),
    },
    seances: sessions,
    seancesEnseignees: user.teaching.map(({ session }) => session.title),
    fichesImportees: user.sheets.map(({ sheetJson }): unknown => JSON.parse(sheetJson)),
    appelsAuModele: user.modelUsage.map(({ session, calls }) => ({
      seance: session.title,
      appels: calls,
    })),
    journal: await describeLog(actor, published),
  };
  const teamIds = user.enrollments.flatMap((each) =>
    [each, ...each.formerTeams].map(({ teamId }) => teamId),
  );
  return {
    name: "mes-donnees-pupitre.zip",
    mediaType: "application/zip",
    content: zipStream(entries(data, teamIds)),
  };
}

/** Its lines about marks spell them out, so they wait for the publication too. */
async function describeLog({ id }: Actor, published: Set<string | null>): Promise<object[]> {
  const lines = await db().auditEvent.findMany({
    where: { OR: [{ subjectId: id }, { actorId: id }] },
    orderBy: { at: "asc" },
  });
  return lines
    .filter(
      ({ action, subjectId, sessionId }) =>
        subjectId !== id || !action.startsWith("grade.") || published.has(sessionId),
    )
    .map(({ at, action, subjectId, detail }) => ({
      date: at,
      action: AUDIT_LABELS[action as AuditAction],
      detail: subjectId === id ? detail : undefined,
    }));
}

async function* entries(data: object, teamIds: string[]): AsyncGenerator<ZipEntry> {
  yield { name: "donnees.json", ...deflate(Buffer.from(JSON.stringify(data, null, 2))) };
  const photos = await db().upload.findMany({
    where: { teamId: { in: teamIds } },
    select: { id: true },
  });
  for (const where of photos) {
    const { id, mediaType, bytes } = await db().upload.findUniqueOrThrow({ where });
    yield { name: `photos/${id}.${mediaType.replace("image/", "")}`, ...deflate(bytes) };
  }
}
