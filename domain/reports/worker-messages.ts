import type { Report } from "./report";
import type { PlaygroundSettings } from "./timeline";

/** Asks the worker only to fetch its own files. */
export const PRELOAD = "preload";

export interface RunRequest {
  checksUrl: string;
  source: string;
  playground?: PlaygroundSettings;
}

export type WorkerReply =
  | { kind: "started" }
  | { kind: "report"; report: Report; hasPlayground: boolean }
  | { kind: "failed" };
