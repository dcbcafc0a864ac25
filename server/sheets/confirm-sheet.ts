import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { moduleOf, obstacleIn } from "@/domain/sheets/to-module";
import { refreshWaitingSnapshots } from "../sessions/refresh-waiting-snapshots";
import { changeSheet, type SheetVersion } from "./own-sheet";

/** Makes the sheet a module that can be taught. A session that has opened keeps its own copy. */
export async function confirmSheet(actor: Actor, input: SheetVersion): Promise<void> {
  await changeSheet(actor, input, (sheet) => {
    const obstacle = obstacleIn(sheet);
    if (obstacle) throw new Refusal("conflict", obstacle);
    return {
      title: sheet.title,
      minutes: sheet.minutes,
      confirmedJson: JSON.stringify(moduleOf(input.id, sheet)),
      confirmedVersion: input.version,
    };
  });
  await refreshWaitingSnapshots();
}
