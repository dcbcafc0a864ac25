import { downloadResponse } from "@/app/download";
import { route } from "@/app/route-handler";
import { exportOwnData } from "@/server/privacy/export-own-data";

export const GET = route(async (actor) => downloadResponse(await exportOwnData(actor)));
