import type { AuditAction } from "@/domain/audit";
import type { Database } from "../db/client";

export interface AuditEntry {
  action: AuditAction;
  /** Null for the command line and for what the server does by itself. */
  actorId: string | null;
  /** The person concerned. */
  subjectId?: string;
  sessionId?: string;
  /** French, and never a name or an address: those are erased with the account. */
  detail?: string;
}

/** Takes the transaction of the change, so that neither exists without the other. */
export async function audit(tx: Database, entry: AuditEntry): Promise<void> {
  await auditMany(tx, [entry]);
}

export async function auditMany(tx: Database, entries: AuditEntry[]): Promise<void> {
  await tx.auditEvent.createMany({ data: entries });
}
