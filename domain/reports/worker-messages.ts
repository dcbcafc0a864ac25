import type { Report } from "./report";
import type { PlaygroundSettings } from "./timeline";

export interface RunRequest {
  checksUrl: string;
  source: string;
  playground?: PlaygroundSettings;
}

export type WorkerReply =
  | { kind: "started" }
  | { kind: "report"; report: Report; hasPlayground: boolean }
  | { kind: "failed" };
