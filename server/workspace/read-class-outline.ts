import type { Actor } from "@/domain/accounts";
import type { ClassOutline } from "@/domain/class-view";
import { requireStudent } from "../access";
import { outlineOf } from "./views";

export async function readClassOutline(actor: Actor, sessionId: string): Promise<ClassOutline> {
  return outlineOf((await requireStudent(actor, sessionId)).session);
}
