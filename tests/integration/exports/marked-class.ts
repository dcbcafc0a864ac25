import { db } from "@/server/db/client";
import { adjustMark } from "@/server/grades/adjust-mark";
import { makeSubmission } from "../../support/factories";
import { makeGradingClass } from "../grades/grading-class";

/** Alice, whose name is a formula, has 12,3 on one exercise. Bilal is absent, and Chloé ungraded. */
export async function makeMarkedClass() {
  const made = await makeGradingClass({ students: 3 });
  const { students, instructor, sessionId } = made;
  const [alice, bilal, chloe] = [students[0]!, students[1]!, students[2]!];
  const changes = [
    { id: alice.id, email: "alice@ecole.example", lastName: "=1+1", studentNumber: "00210407" },
    { id: bilal.id, email: "bilal@ecole.example" },
    { id: chloe.id, email: "chloe@ecole.example" },
  ];
  for (const data of changes) await db().user.update({ where: { id: data.id }, data });
  const submission = await makeSubmission(alice);
  await made.grade(submission, [], { comment: "Bien.\nÀ suivre." });
  const mark = { points: 1230, basePoints: 0, reason: "Oral réussi" };
  await adjustMark(instructor, {
    sessionId,
    exerciseId: "decomposition",
    userId: alice.id,
    ...mark,
  });
  await makeSubmission(chloe);
  await made.advanceTo("closed");
  return { ...made, alice, bilal, chloe, submission };
}
