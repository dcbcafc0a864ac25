import { downloadResponse } from "@/app/download";
import { route } from "@/app/route-handler";
import { EXPORT_FORMATS } from "@/domain/exports/formats";
import { forbidden } from "@/server/access";
import { exportMarks } from "@/server/exports/export-marks";

export const GET = route<{ id: string; format: string }>(async (actor, params) => {
  const format = EXPORT_FORMATS.find((known) => known === params.format);
  if (!format) throw forbidden();
  return downloadResponse(await exportMarks(actor, { sessionId: params.id, format }));
});
