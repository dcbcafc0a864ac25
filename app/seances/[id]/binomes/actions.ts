"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { checkbox, id } from "@/domain/inputs";
import { MAX_TEAM_SIZE } from "@/domain/pairs/rules";
import { pairAtRandom } from "@/server/pairs/pair-at-random";
import { pairStudents } from "@/server/pairs/pair-students";
import { splitTeam } from "@/server/pairs/split-team";

const session = z.object({ sessionId: id });
const TWO_OR_THREE = "Choisissez deux ou trois étudiants.";
const userIds = z.array(id).min(2, TWO_OR_THREE).max(MAX_TEAM_SIZE, TWO_OR_THREE);

export const pairStudentsAction = action(session.extend({ userIds }), pairStudents);
export const pairAtRandomAction = action(session.extend({ onlineOnly: checkbox }), pairAtRandom);
export const splitTeamAction = action(
  session.extend({ teamId: id, absentId: id.or(z.literal("")).optional() }),
  splitTeam,
);
