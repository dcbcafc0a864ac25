import { emptyMarks } from "@/domain/grading/edit-marks";
import { copyApiPath, correctionPath } from "@/domain/grading/paths";
import { type Row, STUDENTS, TEACHERS, type World } from "../rows";

const exerciseId = "decomposition";
const exercise = ({ sessionId }: World) => ({ sessionId, exerciseId });
const copyPath = ({ sessionId, student }: World) =>
  copyApiPath(sessionId, exerciseId, student.teamId);
const rubric = {
  parts: ["cas-a", "cas-b", "cas-c"].map((id, index) => ({
    id,
    title: id,
    max: index ? 500 : 1000,
    items: [],
  })),
  caps: [],
};

/** Once grades are published the gate lets students read the rubric, and these must stay shut. */
const forTeachers: Row[] = [
  { entry: "page /seances/[id]/correction" },
  ...["", "/groupes", "/bareme"].map((end) => ({
    entry: `page /seances/[id]/correction/[exercise]${end}`,
    request: ({ sessionId }: World) => correctionPath(sessionId, exerciseId) + end,
  })),
  { entry: "page /seances/[id]/notes" },
  { entry: "page /seances/[id]/notes/relectures" },
  { entry: "GET /api/sessions/[id]/copies/[exercise]/[team]", request: copyPath },
  {
    entry: "PUT /api/sessions/[id]/copies/[exercise]/[team]",
    request: (world: World) => ({
      path: copyPath(world),
      body: JSON.stringify({
        submissionId: world.submissionId,
        base: emptyMarks(),
        marks: emptyMarks(),
      }),
    }),
  },
  {
    entry: "action adjustMarkAction",
    request: (world: World) => ({
      ...exercise(world),
      userId: world.student.id,
      points: "0",
      reason: "",
      basePoints: 0,
    }),
  },
  { entry: "action acceptLateAction", request: ({ submissionId }: World) => ({ submissionId }) },
  {
    entry: "action markGroupAction",
    request: (world: World) => ({
      ...exercise(world),
      groupId: "a-strategie=",
      itemId: "a-schema",
      ticked: false,
    }),
  },
  {
    entry: "action previewRubricAction",
    request: (world: World) => ({ ...exercise(world), rubric }),
  },
  {
    entry: "action editRubricAction",
    request: (world: World) => ({ ...exercise(world), rubric, base: "" }),
  },
  { entry: "action setWeightsAction" },
  {
    entry: "action answerSecondLookAction",
    request: (world: World) => ({ ...exercise(world), userId: world.student.id, reply: "Vu." }),
  },
].map((row) => ({ ...row, allow: TEACHERS, stage: "published" }));

const secondLook = (world: World) => ({ ...exercise(world), message: "Mon schéma ?" });

export const rows: Row[] = [
  ...forTeachers,
  { entry: "page /classe/[id]/copie", allow: STUDENTS, stage: "debriefed" },
  { entry: "page /classe/[id]/copie", allow: STUDENTS, stage: "published" },
  { entry: "action requestSecondLookAction", allow: [], stage: "unlocked", request: secondLook },
  {
    entry: "action requestSecondLookAction",
    allow: ["student"],
    stage: "published",
    request: secondLook,
  },
];
