import { db } from "../db/client";
import { answerAt } from "../drafts/read-log";
import { unpackReport } from "../checks/packed-report";

const KINDS = { manual: "rendue", automatic: "automatique", late: "tardive" };

/** A team's work as its member may have it. `unlocked` names the exercises whose corrigé they may read. */
export async function describeTeamWork(teamId: string, unlocked: string[]): Promise<object> {
  const team = await db().team.findUniqueOrThrow({
    where: { id: teamId },
    select: {
      drafts: {
        select: {
          id: true,
          exerciseId: true,
          editedAt: true,
          versions: { orderBy: { createdAt: "asc" } },
        },
      },
      submissions: { orderBy: { createdAt: "asc" }, include: { report: true } },
      runs: true,
      stars: true,
    },
  });
  const drafts = [];
  for (const { id, exerciseId, editedAt, versions } of team.drafts) {
    drafts.push({
      exercice: exerciseId,
      modifieLe: editedAt,
      reponse: await answerAt(id, Infinity),
      historique: versions.map(({ createdAt, answerJson }) => ({
        date: createdAt,
        reponse: parsed(answerJson),
      })),
    });
  }
  return {
    brouillons: drafts,
    copies: team.submissions.map(
      ({ id, exerciseId, kind, createdAt, acceptedAt, answerJson, report }) => ({
        recu: id,
        exercice: exerciseId,
        nature: KINDS[kind],
        date: createdAt,
        accepteeLe: acceptedAt,
        reponse: parsed(answerJson),
        verifications:
          report && unpackReport(unlocked.includes(exerciseId) ? report.full : report.visible),
      }),
    ),
    executions: team.runs.map(({ exerciseId, passed, total, best, fruitless }) => ({
      exercice: exerciseId,
      verificationsReussies: passed,
      sur: total,
      meilleurResultat: best,
      essaisSansProgres: fruitless,
    })),
    // Not what was picked, which may be a hidden check's timeline.
    retenuPourLaRestitution: team.stars.map(({ exerciseId, createdAt }) => ({
      exercice: exerciseId,
      date: createdAt,
    })),
  };
}

function parsed(json: string): unknown {
  return JSON.parse(json);
}
