"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { id } from "@/domain/inputs";
import { exportWorksheet } from "@/server/exports/export-worksheet";

export const exportWorksheetAction = action(
  z.object({ sessionId: id, source: z.union([z.string(), z.instanceof(Uint8Array)]) }),
  exportWorksheet,
);
