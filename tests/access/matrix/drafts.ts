import { emptyAnswer } from "@/domain/answers/answer";
import { db } from "@/server/db/client";
import { openDraft } from "@/server/drafts/open-draft";
import { type Caller, type Row, STUDENTS, TEACHERS, type World } from "../rows";

const exerciseId = "escalade";
const READERS: Caller[] = ["student", ...TEACHERS];
/** An update, a state vector or a cursor that holds nothing. */
const NOTHING = "AAA=";

const onDraft =
  (extra = {}) =>
  async ({ student, sessionId }: World) => ({
    draftId: await openDraft(student, { sessionId, exerciseId }),
    ...extra,
  });

export const rows: Row[] = [
  { entry: "socket session:follow", allow: STUDENTS },
  { entry: "socket session:supervise", allow: TEACHERS },
  { entry: "socket submission:list", allow: STUDENTS },
  { entry: "socket submission:create", allow: ["student"], request: onDraft() },
  {
    entry: "socket submission:read",
    allow: READERS,
    request: ({ submissionId }) => ({ submissionId }),
  },
  {
    entry: "socket draft:open",
    allow: STUDENTS,
    request: ({ sessionId }) => ({ sessionId, exerciseId }),
  },
  {
    entry: "socket draft:watch",
    allow: TEACHERS,
    request: ({ student }) => ({ teamId: student.teamId, exerciseId }),
  },
  {
    entry: "socket draft:sync",
    allow: READERS,
    request: onDraft({ stateVector: NOTHING, clientId: 1 }),
  },
  { entry: "socket draft:save", allow: ["student"], request: onDraft({ update: NOTHING }) },
  { entry: "socket draft:cursor", allow: ["student"], request: onDraft({ cursor: NOTHING }) },
  { entry: "socket draft:leave", allow: READERS, request: onDraft() },
  { entry: "socket draft:history", allow: READERS, request: onDraft() },
  {
    entry: "socket draft:version",
    allow: READERS,
    async request(world) {
      const { draftId } = await onDraft()(world);
      const { id: versionId } = await db().draftVersion.create({
        data: { draftId, reason: "periodic", answerJson: JSON.stringify(emptyAnswer()) },
      });
      return { draftId, versionId };
    },
  },
];
