import type { Action } from "@/domain/action-result";

/** Where an edit goes, and the version of the sheet that is on screen. */
export interface Editor {
  action: Action;
  at: { id: string; version: number; section: number };
}
