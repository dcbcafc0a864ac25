import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import type { SheetState } from "@/domain/sheets/review";
import type { Sheet } from "@/domain/sheets/sheet";
import { forbidden, requireStaff } from "../access";
import { db } from "../db/client";

export interface SheetVersion {
  id: string;
  /** The version that the instructor had on screen. */
  version: number;
}

export function sheetsOpenTo(actor: Actor): { OR?: { userId: string | null }[] } {
  requireStaff(actor);
  return actor.role === "admin" ? {} : { OR: [{ userId: actor.id }, { userId: null }] };
}

export function stateOf(row: { version: number; confirmedVersion: number | null }): SheetState {
  if (row.confirmedVersion === null) return "unconfirmed";
  return row.confirmedVersion === row.version ? "confirmed" : "changed";
}

export async function requireSheet(
  actor: Actor,
  id: string,
): Promise<{ sheet: Sheet; version: number; state: SheetState }> {
  const row = await db().importedModule.findFirst({
    where: { id, ...sheetsOpenTo(actor) },
    select: { sheetJson: true, version: true, confirmedVersion: true },
  });
  if (!row) throw forbidden();
  return { sheet: JSON.parse(row.sheetJson) as Sheet, version: row.version, state: stateOf(row) };
}

type Columns = Parameters<ReturnType<typeof db>["importedModule"]["updateMany"]>[0]["data"];

/** Writes only over the version on screen, so that nobody changes or confirms what they have not seen. */
export async function changeSheet(
  actor: Actor,
  { id, version }: SheetVersion,
  change: (sheet: Sheet, state: SheetState) => Columns,
): Promise<void> {
  const stale = new Refusal(
    "conflict",
    "Ce module vient d’être modifié ailleurs : rechargez la page.",
  );
  const current = await requireSheet(actor, id);
  if (current.version !== version) throw stale;
  const data = change(current.sheet, current.state);
  const { count } = await db().importedModule.updateMany({ where: { id, version }, data });
  if (count === 0) throw stale;
}
