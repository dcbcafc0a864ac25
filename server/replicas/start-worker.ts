import { createServer } from "node:http";
import { Refusal } from "@/domain/refusal";
import { databaseLocation } from "../db/location";
import { closeDatabase, openDatabase } from "../db/open";
import { log } from "../log";
import { settings } from "../settings";
import { startSharedChannel } from "./shared-channel";
import { startSharedGrading } from "./shared-grading";

/** Grades and serves nothing. Resolves with what stops it. */
export async function startWorker(): Promise<() => Promise<void>> {
  const location = databaseLocation();
  if (location.provider !== "postgresql") {
    throw new Refusal(
      "invalid",
      "pupitre worker demande une base PostgreSQL dans DATABASE_URL. Sur SQLite, pupitre start corrige seul.",
    );
  }
  log.level = settings().PUPITRE_LOG_LEVEL;
  await openDatabase();
  // No browser ever reaches this channel: it is how verdicts get to the replicas.
  const stopChannel = await startSharedChannel(createServer(), location.url);
  const stopGrading = await startSharedGrading(location.url);
  return async () => {
    await stopGrading();
    await stopChannel();
    await closeDatabase();
  };
}
