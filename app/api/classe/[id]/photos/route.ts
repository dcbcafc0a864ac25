import { route } from "@/app/route-handler";
import { uploadPhoto } from "@/server/photos/upload-photo";

export const POST = route<{ id: string }>(async (actor, { id }, { body }) => {
  const data = await uploadPhoto(actor, { sessionId: id, body: body ?? new Blob().stream() });
  return Response.json({ ok: true, data });
});
