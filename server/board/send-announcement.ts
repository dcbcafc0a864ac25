import type { Actor } from "@/domain/accounts";
import { requireTeacher, requireUnarchived } from "../access";
import { db } from "../db/client";
import { push, rooms } from "../live/channel";
import { loadAnnouncements } from "./load-announcements";

export async function sendAnnouncement(
  actor: Actor,
  { sessionId, text }: { sessionId: string; text: string },
): Promise<void> {
  const session = await requireTeacher(actor, sessionId);
  requireUnarchived(session);
  await db().announcement.create({ data: { sessionId, text }, select: { id: true } });
  // The text itself is sent: a hint would make the whole class ask for it at once.
  const [announcement] = await loadAnnouncements(session);
  if (announcement) push(rooms.students(sessionId), "class:announced", { sessionId, announcement });
}
