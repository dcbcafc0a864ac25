import type { Actor } from "@/domain/accounts";
import { counted } from "@/domain/plural";
import { Refusal } from "@/domain/refusal";
import { isExpired, retentionLabel } from "@/domain/retention";
import { requireAdmin } from "../access";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { purgeSessions } from "./purge-sessions";
import { archivedSessions, RETENTION_SETTING } from "./stored-retention";

export interface RetentionInput {
  months: number;
  /** How many sessions the admin agreed to erase at once. */
  erasing: number;
}

export async function setRetention(
  actor: Actor,
  { months, erasing }: RetentionInput,
): Promise<void> {
  requireAdmin(actor);
  const now = new Date();
  await transaction(async (tx) => {
    const expired = (await archivedSessions()).filter(({ archivedAt }) =>
      isExpired(archivedAt, months, now),
    );
    if (expired.length > erasing) {
      throw new Refusal(
        "conflict",
        `Cette durée effacerait dès maintenant ${counted(expired.length, "séance")} : rechargez la page, puis confirmez.`,
      );
    }
    const [key, value] = [RETENTION_SETTING, String(months)];
    await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
    const detail = `Conservation des séances archivées : ${retentionLabel(months).toLowerCase()}`;
    await audit(tx, { action: "setting.changed", actorId: actor.id, detail });
  });
  await purgeSessions(now);
}
