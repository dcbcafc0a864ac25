import type { Server } from "node:http";
import { startGrader } from "../checks/queue";
import { databaseLocation } from "../db/location";
import { startLive } from "../live/start-live";
import { startPurge } from "../privacy/purge-sessions";
import { startSweeper } from "../submissions/sweep-deadlines";

export type Stop = () => void | Promise<void>;

async function startGrading(): Promise<Stop> {
  const location = databaseLocation();
  if (location.provider === "sqlite") return startGrader();
  return (await import("../replicas/shared-grading")).startSharedGrading(location.url);
}

async function startChannel(http: Server): Promise<Stop> {
  const location = databaseLocation();
  if (location.provider === "sqlite") return startLive(http);
  return (await import("../replicas/shared-channel")).startSharedChannel(http, location.url);
}

/** What runs beside the site. Each is ready when it resolves; they stop in reverse order. */
export const SERVICES: ((http: Server) => Stop | Promise<Stop>)[] = [
  startGrading,
  startPurge,
  startSweeper,
  startChannel,
];
