import { connection } from "next/server";
import { isHealthy } from "@/server/start/health";

export async function GET(): Promise<Response> {
  await connection();
  const ready = await isHealthy();
  return Response.json({ status: ready ? "ok" : "unavailable" }, { status: ready ? 200 : 503 });
}
