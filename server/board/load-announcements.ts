import { type Announcement, ANNOUNCEMENTS_SHOWN } from "@/domain/board/student-view";
import { formatTime } from "@/domain/time";
import { type ClassSession, db } from "../db/client";

/** Newest first. Authorises nobody. */
export async function loadAnnouncements(session: ClassSession): Promise<Announcement[]> {
  const rows = await db().announcement.findMany({
    where: { sessionId: session.id },
    orderBy: { createdAt: "desc" },
    take: ANNOUNCEMENTS_SHOWN,
  });
  return rows.map(({ id, text, createdAt }) => ({
    id,
    text,
    time: formatTime(createdAt, session.timeZone),
  }));
}
