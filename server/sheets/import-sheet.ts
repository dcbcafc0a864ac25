import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { excessIn } from "@/domain/sheets/limits";
import type { Sheet } from "@/domain/sheets/sheet";
import { requireStaff } from "../access";
import { db } from "../db/client";
import { readSheetFile, type SheetFile } from "./read-sheet-file";

/** With no owner, as from the command line, the sheet is open to all staff. */
export async function storeSheet(sheet: Sheet, userId: string | null): Promise<{ id: string }> {
  const excess = excessIn(sheet);
  if (excess) throw new Refusal("too_large", excess);
  return db().importedModule.create({
    data: { userId, title: sheet.title, minutes: sheet.minutes, sheetJson: JSON.stringify(sheet) },
    select: { id: true },
  });
}

export async function importSheet(actor: Actor, file: SheetFile): Promise<{ id: string }> {
  requireStaff(actor);
  return storeSheet(readSheetFile(file), actor.id);
}
