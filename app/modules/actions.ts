"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { id, text } from "@/domain/inputs";
import { sheetEditSchema } from "@/domain/sheets/edit-sheet";
import { confirmSheet } from "@/server/sheets/confirm-sheet";
import { deleteSheet } from "@/server/sheets/delete-sheet";
import { editSheet } from "@/server/sheets/edit-sheet";
import { importSheet } from "@/server/sheets/import-sheet";

const sheetVersion = z.object({ id, version: z.int() });

export const importSheetAction = action(
  z.object({ name: text("Nom du fichier", 255), bytes: z.instanceof(Uint8Array) }),
  importSheet,
);
export const editSheetAction = action(sheetVersion.and(sheetEditSchema), editSheet);
export const confirmSheetAction = action(sheetVersion, confirmSheet);
export const deleteSheetAction = action(z.object({ id }), deleteSheet);
