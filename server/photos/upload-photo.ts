import type { Actor } from "@/domain/accounts";
import { MAX_PHOTO_BYTES, MAX_PHOTOS_PER_TEAM, PHOTO_TOO_LARGE } from "@/domain/answers/photo";
import { isRunning, teamPhase } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { requireStudent } from "../access";
import { db, transaction } from "../db/client";

// Formats that hold no script. The type that the sender declares is never trusted.
const SIGNATURES = { "image/jpeg": "ffd8ff", "image/png": "89504e470d0a1a0a" };

function mediaTypeOf(bytes: Uint8Array): string {
  const head = Buffer.from(bytes.subarray(0, 8)).toString("hex");
  const known = Object.entries(SIGNATURES).find(([, signature]) => head.startsWith(signature));
  if (!known) throw new Refusal("invalid", "Ce fichier n’est pas une image JPEG ou PNG.");
  return known[0];
}

/** Counted as it arrives, since a request need not declare its length. */
async function readWithinLimit(body: ReadableStream<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_PHOTO_BYTES) throw new Refusal("too_large", PHOTO_TOO_LARGE);
    chunks.push(chunk.value);
  }
  return Buffer.concat(chunks);
}

export async function uploadPhoto(
  actor: Actor,
  { sessionId, body }: { sessionId: string; body: ReadableStream<Uint8Array> },
): Promise<{ id: string }> {
  const { session, teamId } = await requireStudent(actor, sessionId);
  const members = await db().enrollment.findMany({ where: { teamId } });
  if (!isRunning(teamPhase(session, members, new Date()))) {
    throw new Refusal(
      "conflict",
      "La séance n’est pas en cours\u00a0: la photo n’a pas été jointe.",
    );
  }
  const bytes = await readWithinLimit(body);
  const mediaType = mediaTypeOf(bytes);

  return transaction(async (tx) => {
    // Writing the team's row makes simultaneous uploads take turns on PostgreSQL too.
    await tx.team.update({ where: { id: teamId }, data: { sessionId } });
    if ((await tx.upload.count({ where: { teamId } })) >= MAX_PHOTOS_PER_TEAM) {
      throw new Refusal(
        "too_many",
        `Vous avez déjà envoyé ${MAX_PHOTOS_PER_TEAM} photos, le maximum pour une séance. Faites ce schéma en texte.`,
      );
    }
    return tx.upload.create({ data: { teamId, mediaType, bytes }, select: { id: true } });
  });
}
