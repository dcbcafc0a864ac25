import { type Actor, byName, fullName } from "@/domain/accounts";
import { toLocalInput } from "@/domain/local-time";
import { MINUTE_MS, phaseOf } from "@/domain/phases";
import type { SessionPlan } from "@/domain/session-plan";
import type { SessionChoices } from "@/domain/session-views";
import { DEFAULT_TIME_ZONE } from "@/domain/time";
import { requireAdmin, requireTeacher } from "../access";
import { listModules } from "../content/catalog";
import { db } from "../db/client";
import { publicModuleOf } from "./snapshot";

export interface PlanForm extends SessionChoices {
  plan: SessionPlan;
  opened: boolean;
}

const QUARTER_MS = 15 * MINUTE_MS;

function nextQuarterHour(timeZone: string): string {
  return toLocalInput(new Date(Math.ceil(Date.now() / QUARTER_MS) * QUARTER_MS), timeZone);
}

async function readChoices(actor: Actor): Promise<SessionChoices> {
  requireAdmin(actor);
  const staff = await db().user.findMany({ where: { role: { not: "student" }, disabledAt: null } });
  return {
    modules: await listModules(),
    timeZones: ["UTC", ...Intl.supportedValuesOf("timeZone")],
    staff: staff
      .sort(byName)
      .map((user) => ({ id: user.id, name: fullName(user), email: user.email })),
  };
}

export async function readPlan(actor: Actor, sessionId: string): Promise<PlanForm> {
  const { modules, ...choices } = await readChoices(actor);
  const session = await requireTeacher(actor, sessionId);
  const { title, moduleId, durationMinutes, timeZone, inPairs, scheduled } = session;
  const instructors = await db().sessionInstructor.findMany({ where: { sessionId } });
  const { title: moduleTitle, minutes } = await publicModuleOf(session);
  const withdrawn = !modules.some(({ id }) => id === moduleId);
  return {
    ...choices,
    modules: withdrawn ? [...modules, { id: moduleId, title: moduleTitle, minutes }] : modules,
    opened: phaseOf(session, new Date()) !== "waiting",
    plan: {
      title,
      moduleId,
      durationMinutes,
      timeZone,
      inPairs,
      scheduled,
      instructorIds: instructors.map(({ userId }) => userId),
      startsAt: toLocalInput(session.startsAt, timeZone),
      restitutionAt: session.restitutionAt ? toLocalInput(session.restitutionAt, timeZone) : "",
    },
  };
}

/** The plan that a new session starts from: a blank one, or another session's with new dates. */
export async function proposePlan(actor: Actor, copyOf?: string): Promise<PlanForm> {
  if (copyOf) {
    const { plan, ...choices } = await readPlan(actor, copyOf);
    const fresh = {
      title: `${plan.title} (copie)`,
      startsAt: nextQuarterHour(plan.timeZone),
      restitutionAt: "",
    };
    return { ...choices, opened: false, plan: { ...plan, ...fresh } };
  }
  const choices = await readChoices(actor);
  const [first] = choices.modules;
  const plan = {
    title: "",
    moduleId: first?.id ?? "",
    instructorIds: [actor.id],
    startsAt: nextQuarterHour(DEFAULT_TIME_ZONE),
    durationMinutes: first?.minutes ?? 90,
    restitutionAt: "",
    timeZone: DEFAULT_TIME_ZONE,
    inPairs: false,
    scheduled: false,
  };
  return { ...choices, plan, opened: false };
}
