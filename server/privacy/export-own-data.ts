import { type Actor, ROLE_LABELS } from "@/domain/accounts";
import { AUDIT_LABELS, type AuditAction } from "@/domain/audit";
import type { MarkedCopy } from "@/domain/grading/views";
import { recordCorrigeShown } from "../corriges/record-shown";
import { db } from "../db/client";
import type { Download } from "../exports/download";
import { deflate, type ZipEntry, zipStream } from "../exports/zip-stream";
import { loadMarkedCopies } from "../grades/load-marked-copies";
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
  const copies = new Map<string | null, MarkedCopy>();
  for (const { session, teamId } of user.enrollments) {
    const status = (await studentStatuses(session, teamId)).get(actor.id);
    if (!status) continue;
    const { unlocked, gradesVisible } = status;
    if (unlocked.length > 0) await recordCorrigeShown(session.id, [actor.id]);
    const [copy] = gradesVisible ? await loadMarkedCopies(student, session, [actor.id]) : [];
    if (copy) copies.set(session.id, copy);
    sessions.push(await describeEnrollment(student, session.id, { unlocked, copy }));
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
    journal: await describeLog(actor, copies),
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

function isFinished({ exercises }: MarkedCopy): boolean {
  return exercises.every(({ answer, marking }) => marking || !answer);
}

/** Its lines about marks wait for the publication, and their figures for the end of the grading. */
async function describeLog(
  { id }: Actor,
  published: Map<string | null, MarkedCopy>,
): Promise<object[]> {
  const lines = await db().auditEvent.findMany({
    where: { OR: [{ subjectId: id }, { actorId: id }] },
    orderBy: { at: "asc" },
  });
  return lines.flatMap(({ at, action, subjectId, sessionId, detail }) => {
    const line = { date: at, action: AUDIT_LABELS[action as AuditAction] };
    if (subjectId !== id) return line;
    if (!action.startsWith("grade.")) return { ...line, detail };
    const copy = published.get(sessionId);
    return copy ? { ...line, detail: isFinished(copy) ? detail : undefined } : [];
  });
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
