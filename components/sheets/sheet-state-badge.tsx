import type { ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import type { SheetState } from "@/domain/sheets/review";

const LABELS = {
  unconfirmed: "À relire",
  changed: "Modifications à confirmer",
  confirmed: "Confirmé",
};

export function SheetStateBadge({ state }: { state: SheetState }): ReactNode {
  return <Badge tone={state === "confirmed" ? "ok" : "warn"}>{LABELS[state]}</Badge>;
}
