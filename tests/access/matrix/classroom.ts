import { type Row, STUDENTS, TEACHERS, type World } from "../rows";

const exerciseId = "decomposition";
const withSession = (input: (world: World) => object) => (world: World) => ({
  sessionId: world.sessionId,
  ...input(world),
});
const ofTeam = (extra = {}) =>
  withSession(({ student }) => ({ teamId: student.teamId, exerciseId, ...extra }));
const plus = (extra: object) => withSession(() => extra);

export const rows: Row[] = [
  { entry: "socket class:read", allow: STUDENTS },
  { entry: "socket class:hand", allow: STUDENTS, request: plus({ raised: true }) },
  {
    entry: "socket class:ran",
    allow: STUDENTS,
    request: plus({ exerciseId, passed: 1, total: 2 }),
  },
  { entry: "socket pair:classmates", allow: STUDENTS },
  { entry: "socket pair:invite", allow: STUDENTS, request: plus({ inviteeId: null }) },
  {
    entry: "socket pair:answer",
    allow: STUDENTS,
    request: withSession(({ student }) => ({ inviterId: student.id, accept: true })),
  },
  { entry: "socket pair:leave", allow: STUDENTS },
  { entry: "socket pair:earlier", allow: ["student", ...TEACHERS], request: ofTeam() },
  { entry: "socket board:read", allow: TEACHERS },
  { entry: "socket board:lower", allow: TEACHERS, request: ofTeam() },
  { entry: "socket board:copy", allow: TEACHERS, request: ofTeam() },
  { entry: "socket board:announce", allow: TEACHERS, request: plus({ text: "Dix minutes." }) },
  { entry: "socket star:read", allow: TEACHERS, request: ofTeam() },
  { entry: "socket star:set", allow: TEACHERS, request: ofTeam({ starred: false }) },
  { entry: "page /seances/[id]/tableau", allow: TEACHERS },
  { entry: "page /seances/[id]/binomes", allow: TEACHERS },
  {
    entry: "action pairStudentsAction",
    allow: TEACHERS,
    request: withSession(({ student, otherStudent }) => ({
      userIds: [student.id, otherStudent.id],
    })),
  },
  { entry: "action pairAtRandomAction", allow: TEACHERS },
  { entry: "action splitTeamAction", allow: TEACHERS, request: ofTeam() },
  { entry: "page /seances/[id]/restitution", allow: TEACHERS, stage: "closed" },
  {
    entry: "action startRestitutionAction",
    allow: TEACHERS,
    stage: "closed",
    request: plus({ confirmed: true }),
  },
  {
    entry: "action revealCorrigeAction",
    allow: TEACHERS,
    stage: "unlocked",
    request: plus({ confirmed: true, exerciseId }),
  },
  { entry: "action concludeRestitutionAction", allow: TEACHERS, stage: "closed" },
];
