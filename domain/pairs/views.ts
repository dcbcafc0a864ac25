import type { Answer } from "@/domain/answers/answer";
import type { TeamBarrier } from "./rules";

export interface Classmate {
  id: string;
  name: string;
  group: string | null;
}

/** One student's side of pairing. */
export interface Pairing {
  partners: Classmate[];
  invited: Classmate | null;
  invitedBy: Classmate[];
}

/** A draft or a hand-in of a team that pairing or splitting has ended. */
export interface EarlierText {
  id: string;
  kind: "draft" | "submission";
  authors: string[];
  /** « 14 h 05 » */
  time: string;
  /** Edits reached it after the team had changed, so the new draft lacks them. */
  editedSince: boolean;
  answer: Answer;
}

export interface TeamLine {
  teamId: string;
  members: (Classmate & { extraTime: boolean })[];
  barrier: TeamBarrier | null;
}
