import type { Answer } from "@/domain/answers/answer";
import { db } from "../db/client";

/** For an answer that moves to another team, which may read its own uploads only. */
export async function copyPhotos(
  answer: Answer,
  fromTeamId: string,
  toTeamId: string,
): Promise<Answer> {
  const photos: Answer["photos"] = {};
  for (const [key, id] of Object.entries(answer.photos)) {
    const upload = await db().upload.findFirst({ where: { id, teamId: fromTeamId } });
    if (!upload) continue;
    const data = { teamId: toTeamId, mediaType: upload.mediaType, bytes: upload.bytes };
    photos[key] = (await db().upload.create({ data, select: { id: true } })).id;
  }
  return { ...answer, photos };
}
