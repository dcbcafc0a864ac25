import type { Actor } from "@/domain/accounts";
import { isRunning, phaseOf } from "@/domain/phases";
import { counted } from "@/domain/plural";
import { Refusal } from "@/domain/refusal";
import { requireTeacher } from "../access";
import { type StudentStanding, standings } from "../corriges/standings";
import type { ClassSession } from "../db/client";

export interface ProjectionInput {
  sessionId: string;
  /** The instructor knows that someone's extra time is still running. */
  confirmed: boolean;
}

export interface Audience {
  session: ClassSession;
  closed: boolean;
  stillWorking: number;
  /** Their time is over. */
  finished: StudentStanding[];
}

export async function audienceOf(actor: Actor, sessionId: string): Promise<Audience> {
  const session = await requireTeacher(actor, sessionId);
  const now = new Date();
  const phase = phaseOf(session, now);
  const students = [...(await standings(session, now)).values()];
  const finished = students.filter(({ timeRunning }) => !timeRunning);
  const closed = phase !== "waiting" && !isRunning(phase);
  return { session, closed, finished, stillWorking: students.length - finished.length };
}

/** Asked again before anything is sent to the projector, since time may have been given meanwhile. */
export async function requireProjection(
  actor: Actor,
  { sessionId, confirmed }: ProjectionInput,
): Promise<Audience> {
  const audience = await audienceOf(actor, sessionId);
  if (!audience.closed)
    throw new Refusal("conflict", "La restitution vient après la clôture de la séance.");
  if (audience.stillWorking > 0 && !confirmed) {
    const who = counted(audience.stillWorking, "étudiant a", "étudiants ont");
    throw new Refusal("conflict", `${who} encore du temps\u00a0: confirmez avant de projeter.`);
  }
  return audience;
}
