import type { ReactNode } from "react";
import type { AccountState } from "@/domain/accounts";
import { Badge } from "../ui/notice";

const BADGES: Record<AccountState, ReactNode> = {
  active: <Badge tone="ok">Actif</Badge>,
  invited: <Badge tone="warn">À activer</Badge>,
  self_declared: <Badge tone="accent">Créé par code</Badge>,
  disabled: <Badge tone="bad">Désactivé</Badge>,
};

export function StateBadge({ state }: { state: AccountState }): ReactNode {
  return BADGES[state];
}
