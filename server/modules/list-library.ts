import type { Actor } from "@/domain/accounts";
import type { PublicModule } from "@/domain/content/module";
import type { SheetState } from "@/domain/sheets/review";
import { moduleFolders } from "../content/directories";
import { readModule } from "../content/read-module";
import { db } from "../db/client";
import { sheetsOpenTo, stateOf } from "../sheets/own-sheet";

export interface Library {
  installed: PublicModule[];
  /** The ids of the folders that `pupitre check` would refuse. */
  faulty: string[];
  imported: { id: string; title: string; minutes: number; state: SheetState }[];
}

export async function listLibrary(actor: Actor): Promise<Library> {
  const rows = await db().importedModule.findMany({
    where: sheetsOpenTo(actor),
    orderBy: { createdAt: "desc" },
    select: { id: true, title: true, minutes: true, version: true, confirmedVersion: true },
  });
  const folders = [...moduleFolders()].map(([id, folder]) => ({ id, ...readModule(folder) }));
  return {
    installed: folders.flatMap(({ content }) => content?.public ?? []),
    faulty: folders.filter(({ content }) => !content).map(({ id }) => id),
    imported: rows.map((row) => ({
      id: row.id,
      title: row.title,
      minutes: row.minutes,
      state: stateOf(row),
    })),
  };
}
