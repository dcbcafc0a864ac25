import type { Actor } from "@/domain/accounts";
import type { ClassHome, ClassOutline, ExerciseSheet } from "@/domain/class-view";
import { requireTeacher } from "../access";
import { homeOf, outlineOf, sheetOf } from "./views";

export async function previewOutline(actor: Actor, sessionId: string): Promise<ClassOutline> {
  return outlineOf(await requireTeacher(actor, sessionId));
}

export async function previewHome(actor: Actor, sessionId: string): Promise<ClassHome> {
  return homeOf(await requireTeacher(actor, sessionId));
}

export async function previewSheet(
  actor: Actor,
  sessionId: string,
  exerciseId: string,
): Promise<ExerciseSheet> {
  return sheetOf(await requireTeacher(actor, sessionId), exerciseId);
}
