import type { ModuleContent } from "@/domain/content/module";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { describeFault } from "./content-files";
import { moduleFolders } from "./directories";
import { readModule } from "./read-module";

export interface ModuleSummary {
  id: string;
  title: string;
  minutes: number;
}

/** The modules that a class session can be opened with: folders, then confirmed sheets. */
export async function listModules(): Promise<ModuleSummary[]> {
  const installed = [...moduleFolders().values()].flatMap((folder) => {
    const module = readModule(folder).content?.public;
    return module ? [{ id: module.id, title: module.title, minutes: module.minutes }] : [];
  });
  const imported = await db().importedModule.findMany({
    where: { confirmedVersion: { not: null } },
    orderBy: { createdAt: "desc" },
    select: { id: true, title: true, minutes: true },
  });
  return [...installed, ...imported];
}

/** Holds the private half too: the caller authorises. */
export async function loadModule(id: string): Promise<ModuleContent> {
  const folder = moduleFolders().get(id);
  if (!folder) return loadImported(id);
  const { content, faults } = readModule(folder);
  if (content) return content;
  const details = faults.map(describeFault).join("\n");
  throw new Refusal("invalid", `Le module « ${id} » contient des erreurs :\n${details}`);
}

async function loadImported(id: string): Promise<ModuleContent> {
  const row = await db().importedModule.findUnique({
    where: { id },
    select: { confirmedJson: true },
  });
  if (!row) throw new Refusal("invalid", "Ce module n’existe pas.");
  if (!row.confirmedJson)
    throw new Refusal("invalid", "Ce module doit d’abord être relu et confirmé.");
  return JSON.parse(row.confirmedJson) as ModuleContent;
}
