import type { Actor } from "@/domain/accounts";
import { MINUTE_MS, teamDeadline, teamPhase } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { standings } from "../corriges/standings";
import { whoCouldSeeCorrige } from "../corriges/who-could-see";
import { changeSession } from "../sessions/change-session";
import { type StudentRef, studentOf, updateEnrollment } from "./student-of";

/** Added to their time while it runs. Once it is over, counted from now: that is how an absentee sits it later. */
export function giveTime(actor: Actor, input: StudentRef & { minutes: number }): Promise<void> {
  return changeSession(actor, input.sessionId, async (session, now) => {
    const student = await studentOf(input);
    const team = [...(await standings(session, now, student.teamId)).values()];
    if ((await whoCouldSeeCorrige(session, team)).size > 0) {
      const who = team.length > 1 ? "Un membre de ce binôme" : "Cet étudiant";
      throw new Refusal(
        "conflict",
        `${who} a pu voir le corrigé : son temps ne peut plus être prolongé.`,
      );
    }
    const ownTimeOver = teamPhase(session, [student], now) === "closed";
    const deadline = teamDeadline(session, [student], now);
    const onOwnClock = Number(student.personalEndsAt) === deadline?.getTime() ? deadline : null;
    const from = ownTimeOver ? now : onOwnClock;
    await updateEnrollment(
      input,
      from
        ? { personalEndsAt: new Date(+from + input.minutes * MINUTE_MS) }
        : { extraMinutes: student.extraMinutes + input.minutes },
    );
    return {
      action: "student.timeGiven",
      subjectId: input.userId,
      detail: `${input.minutes}\u00a0min`,
    };
  });
}
