import type { ModuleContent } from "@/domain/content/module";
import { Refusal } from "@/domain/refusal";
import { describeFault } from "./content-files";
import { moduleFolders } from "./directories";
import { readModule } from "./read-module";

export interface ModuleSummary {
  id: string;
  title: string;
  minutes: number;
}

/** The modules that a class session can be opened with. */
export async function listModules(): Promise<ModuleSummary[]> {
  return [...moduleFolders().values()].flatMap((folder) => {
    const module = readModule(folder).content?.public;
    return module ? [{ id: module.id, title: module.title, minutes: module.minutes }] : [];
  });
}

/** Holds the private half too: the caller authorises. */
export async function loadModule(id: string): Promise<ModuleContent> {
  const folder = moduleFolders().get(id);
  if (!folder) throw new Refusal("invalid", "Ce module n’existe pas.");
  const { content, faults } = readModule(folder);
  if (content) return content;
  const details = faults.map(describeFault).join("\n");
  throw new Refusal("invalid", `Le module « ${id} » contient des erreurs :\n${details}`);
}
