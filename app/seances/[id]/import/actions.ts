"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { id } from "@/domain/inputs";
import { importRoster } from "@/server/rosters/import-roster";

export const importRosterAction = action(
  z.object({
    sessionId: id,
    source: z.union([z.string(), z.instanceof(Uint8Array)]),
    dryRun: z.boolean(),
  }),
  importRoster,
);
