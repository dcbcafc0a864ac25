import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { PublicExercise, PublicModule } from "@/domain/content/module";
import { forbidden } from "../access";
import { loadModule } from "../content/catalog";
import { db } from "../db/client";
import { singleton } from "../singleton";

/** Stores the module as it is now, and gives the hash that a session points to. */
export async function takeSnapshot(moduleId: string): Promise<string> {
  const content = await loadModule(moduleId);
  const publicJson = JSON.stringify(content.public);
  const privateJson = JSON.stringify(content.private);
  const hash = createHash("sha256").update(publicJson).update(privateJson).digest("hex");
  await db().moduleSnapshot.upsert({
    where: { hash },
    create: { hash, publicJson, privateJson },
    update: { hash },
    select: { hash: true },
  });
  return hash;
}

// A snapshot never changes, so this cannot go stale.
const publicModules = singleton(
  "publicModules",
  () => new LRUCache<string, PublicModule>({ max: 200 }),
);

/** Authorises nobody, and holds the statements: a student gets them only once the session is open. */
export async function publicModuleOf({
  snapshotHash: hash,
}: {
  snapshotHash: string;
}): Promise<PublicModule> {
  const known = publicModules.get(hash);
  if (known) return known;
  const row = await db().moduleSnapshot.findUniqueOrThrow({
    where: { hash },
    select: { publicJson: true },
  });
  const parsed = JSON.parse(row.publicJson) as PublicModule;
  publicModules.set(hash, parsed);
  return parsed;
}

export async function publicExerciseOf(
  session: { snapshotHash: string },
  exerciseId: string,
): Promise<PublicExercise> {
  const exercise = (await publicModuleOf(session)).exercises.find(({ id }) => id === exerciseId);
  if (!exercise) throw forbidden();
  return exercise;
}
