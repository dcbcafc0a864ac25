import { type Row, STUDENTS, TEACHERS, type World } from "../rows";

const exercise = ({ sessionId }: World) => ({ sessionId, exerciseId: "resilience" });
const checks = ({ sessionId }: World) => `/api/sessions/${sessionId}/checks/resilience`;
const comparison = ({ sessionId }: World) => `/api/sessions/${sessionId}/comparison/resilience`;

export const rows: Row[] = [
  { entry: "page /seances/[id]/verifications", allow: TEACHERS },
  { entry: "action previewRerunAction", allow: TEACHERS, request: exercise },
  {
    entry: "action acceptRerunAction",
    allow: TEACHERS,
    request: (world) => ({ ...exercise(world), checksHash: "0" }),
  },
  {
    entry: "GET /api/sessions/[id]/checks/[exercise]",
    allow: [...STUDENTS, ...TEACHERS],
    request: checks,
  },
  {
    entry: "GET /api/sessions/[id]/checks/[exercise]",
    allow: TEACHERS,
    stage: "waiting",
    request: checks,
  },
  {
    entry: "POST /api/sessions/[id]/checks/[exercise]",
    allow: [...STUDENTS, ...TEACHERS],
    moduleId: "handoff",
    request: ({ sessionId }) => ({
      path: `/api/sessions/${sessionId}/checks/detecteur`,
      body: "syntax error",
    }),
  },
  {
    entry: "GET /api/sessions/[id]/comparison/[exercise]",
    allow: TEACHERS,
    stage: "debriefed",
    request: comparison,
  },
  {
    entry: "GET /api/sessions/[id]/comparison/[exercise]",
    allow: ["student", ...TEACHERS],
    stage: "unlocked",
    request: comparison,
  },
  {
    entry: "GET /api/submissions/[id]/report",
    allow: ["student", ...TEACHERS],
    request: ({ submissionId }) => `/api/submissions/${submissionId}/report`,
  },
];
