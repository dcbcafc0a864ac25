import { randomInt } from "node:crypto";
import type { Actor } from "@/domain/accounts";
import { JOIN_CODE_ALPHABET, JOIN_CODE_LENGTH } from "@/domain/join-code";
import type { SessionPlan } from "@/domain/session-plan";
import { requireAdmin } from "../access";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { clockColumns, instructorRows, labelColumns } from "./plan-columns";

function newJoinCode(): string {
  return Array.from(
    { length: JOIN_CODE_LENGTH },
    () => JOIN_CODE_ALPHABET[randomInt(JOIN_CODE_ALPHABET.length)],
  ).join("");
}

export async function createSession(actor: Actor, plan: SessionPlan): Promise<{ id: string }> {
  requireAdmin(actor);
  const columns = { ...labelColumns(plan), ...(await clockColumns(plan, new Date())) };
  return transaction(async (tx) => {
    const session = await tx.classSession.create({
      data: {
        ...columns,
        joinCode: newJoinCode(),
        instructors: { create: await instructorRows(plan) },
      },
      select: { id: true },
    });
    await audit(tx, { action: "session.created", actorId: actor.id, sessionId: session.id });
    return session;
  });
}
