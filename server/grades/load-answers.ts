import type { Answer } from "@/domain/answers/answer";
import { db } from "../db/client";

/** By submission id. Authorises nobody. */
export async function loadAnswers(submissionIds: string[]): Promise<Map<string, Answer>> {
  const rows = await db().submission.findMany({
    where: { id: { in: submissionIds } },
    select: { id: true, answerJson: true },
  });
  return new Map(rows.map(({ id, answerJson }) => [id, JSON.parse(answerJson) as Answer]));
}
