import { phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import type { ClassSession } from "../db/client";

/** Until a session opens its module can change, and a rubric or a coefficient would land on another exercise. */
export function requireFinalModule(session: ClassSession): void {
  if (phaseOf(session, new Date()) !== "waiting") return;
  throw new Refusal(
    "conflict",
    "Le barème et les coefficients se règlent une fois la séance démarrée\u00a0: d’ici là, ses exercices peuvent encore changer.",
  );
}
