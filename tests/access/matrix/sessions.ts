import { makePlan } from "../../support/factories";
import { ADMIN, type Row, STAFF, TEACHERS, type World } from "../rows";

const session = (input: object) => (world: World) => ({ sessionId: world.sessionId, ...input });
const student =
  (input = {}) =>
  (world: World) => ({ sessionId: world.sessionId, userId: world.student.id, ...input });
const name = { firstName: "Zoé", lastName: "Zidane" };

export const rows: Row[] = [
  { entry: "page /seances", allow: STAFF },
  { entry: "page /seances/nouvelle", allow: ADMIN },
  { entry: "page /seances/[id]", allow: TEACHERS },
  { entry: "page /seances/[id]/modifier", allow: ADMIN },
  { entry: "page /seances/[id]/projecteur", allow: TEACHERS },
  { entry: "page /seances/[id]/etudiants", allow: TEACHERS },
  {
    entry: "action createSessionAction",
    allow: ADMIN,
    request: (world) => makePlan(world.instructor),
  },
  {
    entry: "action editSessionAction",
    allow: ADMIN,
    stage: "waiting",
    request: (world) => session(makePlan(world.instructor))(world),
  },
  {
    entry: "action archiveSessionAction",
    allow: ADMIN,
    stage: "closed",
    request: session({ archived: true }),
  },
  { entry: "action openSessionAction", allow: TEACHERS, stage: "waiting" },
  { entry: "action pauseSessionAction", allow: TEACHERS, request: session({ paused: true }) },
  { entry: "action addMinutesAction", allow: TEACHERS, request: session({ minutes: 5 }) },
  { entry: "action closeSessionAction", allow: TEACHERS },
  { entry: "action holdRestitutionAction", allow: TEACHERS, stage: "closed" },
  {
    entry: "action unlockCorrigesAction",
    allow: TEACHERS,
    stage: "debriefed",
    request: session({ unlocked: true }),
  },
  {
    entry: "action publishGradesAction",
    allow: TEACHERS,
    stage: "unlocked",
    request: session({ published: true }),
  },
  {
    entry: "action addStudentAction",
    allow: TEACHERS,
    request: session({ ...name, email: "zoe@example.org" }),
  },
  { entry: "action inviteStudentsAction", allow: TEACHERS },
  { entry: "action resetStudentAction", allow: TEACHERS, request: student() },
  { entry: "action renameStudentAction", allow: TEACHERS, request: student(name) },
  { entry: "action removeStudentAction", allow: TEACHERS, request: student() },
  { entry: "action giveTimeAction", allow: TEACHERS, request: student({ minutes: 30 }) },
  { entry: "action withdrawTimeAction", allow: TEACHERS, request: student() },
  { entry: "action excuseAbsenceAction", allow: TEACHERS, stage: "unlocked", request: student() },
];
