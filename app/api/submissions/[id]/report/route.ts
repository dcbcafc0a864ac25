import { route } from "@/app/route-handler";
import { readReport } from "@/server/checks/read-report";

export const GET = route<{ id: string }>(async (actor, { id }) =>
  Response.json(await readReport(actor, { submissionId: id })),
);
