import type { Location } from "../db/location";
import type { Store } from "./store";

export async function openStore(location: Location): Promise<Store> {
  return location.provider === "sqlite"
    ? (await import("./sqlite-store")).openSqliteStore(location.file)
    : (await import("./postgres-store")).openPostgresStore(location.url);
}
