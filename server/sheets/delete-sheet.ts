import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { stillToOpen } from "../sessions/still-to-open";
import { requireSheet } from "./own-sheet";

/** Sessions that have opened lose nothing: each has its own copy of the module. */
export async function deleteSheet(actor: Actor, { id }: { id: string }): Promise<void> {
  await requireSheet(actor, id);
  const waiting = await db().classSession.count({ where: { moduleId: id, ...stillToOpen() } });
  if (waiting > 0) throw new Refusal("conflict", "Une séance à venir utilise ce module.");
  await db().importedModule.deleteMany({ where: { id } });
}
