"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { addedMinutes, email, id, personName } from "@/domain/inputs";
import { addStudent } from "@/server/enrollments/add-student";
import { excuseAbsence } from "@/server/enrollments/excuse-absence";
import { giveTime } from "@/server/enrollments/give-time";
import { inviteStudents } from "@/server/enrollments/invite-students";
import { removeStudent } from "@/server/enrollments/remove-student";
import { renameStudent } from "@/server/enrollments/rename-student";
import { resetStudent } from "@/server/enrollments/reset-student";
import { withdrawTime } from "@/server/enrollments/withdraw-time";

const session = z.object({ sessionId: id });
const student = session.extend({ userId: id });

export const addStudentAction = action(session.extend({ ...personName, email }), addStudent);
export const inviteStudentsAction = action(session, inviteStudents);
export const resetStudentAction = action(student, resetStudent);
export const renameStudentAction = action(student.extend(personName), renameStudent);
export const removeStudentAction = action(student, removeStudent);
export const giveTimeAction = action(student.extend({ minutes: addedMinutes }), giveTime);
export const withdrawTimeAction = action(student, withdrawTime);
export const excuseAbsenceAction = action(student, excuseAbsence);
