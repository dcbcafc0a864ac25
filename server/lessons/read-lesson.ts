import type { Actor } from "@/domain/accounts";
import type { LessonView } from "@/domain/agents/lesson-view";
import { renderMarkdown } from "@/domain/markdown";
import { callsLeft } from "../models/model-budget";
import { storedModel } from "../models/stored-model";
import { requireLesson } from "./require-lesson";

/** Null while the session has not started. */
export async function readLesson(actor: Actor, sessionId: string): Promise<LessonView | null> {
  const { module, lesson, started, archived } = await requireLesson(actor, sessionId);
  if (!started) return null;
  const real = archived ? null : await storedModel();
  const caller = { sessionId, userId: actor.id };
  return {
    sessionId,
    title: module.title,
    creditHtml: module.credit && renderMarkdown(module.credit),
    typings: lesson.typings,
    steps: lesson.steps.map((step) => ({ ...step, html: renderMarkdown(step.text) })),
    realModel: real ? { name: real.model, callsLeft: await callsLeft(caller, real) } : undefined,
  };
}
