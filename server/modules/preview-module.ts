import type { Actor } from "@/domain/accounts";
import type { ModuleContent } from "@/domain/content/module";
import { moduleOf } from "@/domain/sheets/to-module";
import { forbidden, requireStaff } from "../access";
import { moduleFolders } from "../content/directories";
import { readModule } from "../content/read-module";
import { requireSheet } from "../sheets/own-sheet";

/** Both halves of a module, for staff. An imported one shows its working copy. */
export async function previewModule(
  actor: Actor,
  id: string,
): Promise<ModuleContent & { isImported: boolean }> {
  requireStaff(actor);
  const folder = moduleFolders().get(id);
  if (!folder) return { ...moduleOf(id, (await requireSheet(actor, id)).sheet), isImported: true };
  const { content } = readModule(folder);
  if (!content) throw forbidden();
  return { ...content, isImported: false };
}
