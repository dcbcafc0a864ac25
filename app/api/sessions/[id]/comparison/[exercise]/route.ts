import { route } from "@/app/route-handler";
import { readComparison } from "@/server/checks/read-comparison";

export const GET = route<{ id: string; exercise: string }>(async (actor, { id, exercise }) =>
  Response.json(await readComparison(actor, { sessionId: id, exerciseId: exercise })),
);
