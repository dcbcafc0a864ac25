import { z } from "zod";
import { route } from "@/app/route-handler";
import { marksSchema } from "@/domain/grading/marks";
import { id } from "@/domain/inputs";
import { readDeskCopy } from "@/server/grades/read-desk-copy";
import { saveGrade } from "@/server/grades/save-grade";
import { parseInput } from "@/server/outcome";

const copyRef = z.object({ id, exercise: id, team: id }).transform((params) => ({
  sessionId: params.id,
  exerciseId: params.exercise,
  teamId: params.team,
}));
const change = z.object({ submissionId: id, base: marksSchema, marks: marksSchema });

export const GET = route(async (actor, params) =>
  Response.json(await readDeskCopy(actor, parseInput(copyRef, params))),
);

export const PUT = route(async (actor, params, request) => {
  const body = parseInput(change, await request.json().catch(() => null));
  return Response.json(await saveGrade(actor, { ...body, ...parseInput(copyRef, params) }));
});
