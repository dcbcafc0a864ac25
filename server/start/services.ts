import type { Server } from "node:http";
import { startGrader } from "../checks/queue";
import { startLive } from "../live/start-live";
import { startPurge } from "../privacy/purge-sessions";
import { startSweeper } from "../submissions/sweep-deadlines";

export type Stop = () => void | Promise<void>;

/** What runs beside the site. Each is ready when it resolves; they stop in reverse order. */
export const SERVICES: ((http: Server) => Stop | Promise<Stop>)[] = [
  startGrader,
  startPurge,
  startSweeper,
  startLive,
];
