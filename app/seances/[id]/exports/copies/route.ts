import { downloadResponse } from "@/app/download";
import { route } from "@/app/route-handler";
import { exportCopies } from "@/server/exports/export-copies";

export const GET = route<{ id: string }>(async (actor, { id }) =>
  downloadResponse(await exportCopies(actor, id)),
);
