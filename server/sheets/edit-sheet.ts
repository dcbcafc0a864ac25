import type { Actor } from "@/domain/accounts";
import { editedSheet, type SheetEdit } from "@/domain/sheets/edit-sheet";
import { changeSheet, type SheetVersion } from "./own-sheet";

/** Changes the instructor's working copy. Sessions get it only once it is confirmed. */
export async function editSheet(actor: Actor, input: SheetVersion & SheetEdit): Promise<void> {
  await changeSheet(actor, input, (original, state) => {
    const sheet = editedSheet(original, input);
    const listed = state === "unconfirmed" ? { title: sheet.title, minutes: sheet.minutes } : {};
    return { ...listed, sheetJson: JSON.stringify(sheet), version: input.version + 1 };
  });
}
