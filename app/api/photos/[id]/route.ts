import { route } from "@/app/route-handler";
import { readPhoto } from "@/server/photos/read-photo";

export const GET = route<{ id: string }>(async (actor, { id }) => {
  const { mediaType, bytes } = await readPhoto(actor, id);
  // An `<img>` ignores the disposition; opened as a page, the file is saved instead of shown.
  return new Response(bytes, {
    headers: { "content-type": mediaType, "content-disposition": "attachment" },
  });
});
