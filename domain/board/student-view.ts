import type { Pairing } from "@/domain/pairs/views";

export const MAX_ANNOUNCEMENT_LENGTH = 500;
/** Screens get the latest ones only. */
export const ANNOUNCEMENTS_SHOWN = 20;

export interface Announcement {
  id: string;
  text: string;
  /** « 14 h 05 » */
  time: string;
}

/** What a student's screen follows of the class, beyond the clock. */
export interface Classroom {
  /** Newest first. */
  announcements: Announcement[];
  handRaised: boolean;
  /** Null when the session is not in pairs. */
  pairing: Pairing | null;
  hasFormerTeams: boolean;
}
