import type { Actor } from "@/domain/accounts";
import type { ClassHome } from "@/domain/class-view";
import { requireStudent } from "../access";
import { homeOf } from "./views";

export async function readClassHome(actor: Actor, sessionId: string): Promise<ClassHome> {
  return homeOf((await requireStudent(actor, sessionId)).session);
}
