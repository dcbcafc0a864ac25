import type { Action } from "@/domain/action-result";

export type SessionActions = Record<
  "open" | "pause" | "addMinutes" | "close" | "holdRestitution" | "unlock" | "publish",
  Action
>;
