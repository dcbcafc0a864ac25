import { db } from "@/server/db/client";
import { type Row, STUDENTS, TEACHERS } from "../rows";

const JPEG = Buffer.from("ffd8ffe0", "hex");

export const rows: Row[] = [
  { entry: "page /classe/[id]", allow: STUDENTS },
  {
    entry: "page /classe/[id]/[exercise]",
    allow: STUDENTS,
    request: ({ sessionId }) => `/classe/${sessionId}/escalade`,
  },
  { entry: "page /seances/[id]/apercu", allow: TEACHERS },
  {
    entry: "page /seances/[id]/apercu/[exercise]",
    allow: TEACHERS,
    request: ({ sessionId }) => `/seances/${sessionId}/apercu/escalade`,
  },
  {
    entry: "POST /api/classe/[id]/photos",
    allow: STUDENTS,
    request: ({ sessionId }) => ({ path: `/api/classe/${sessionId}/photos`, body: JPEG }),
  },
  {
    entry: "GET /api/photos/[id]",
    allow: ["student", ...TEACHERS],
    async request({ student: { teamId } }) {
      const { id } = await db().upload.create({
        data: { teamId, mediaType: "image/jpeg", bytes: JPEG },
      });
      return `/api/photos/${id}`;
    },
  },
  {
    entry: "action readCorrigeAction",
    allow: TEACHERS,
    stage: "debriefed",
    request: ({ sessionId }) => ({ sessionId, exerciseId: "decomposition" }),
  },
  {
    entry: "action readCorrigeAction",
    allow: ["student", ...TEACHERS],
    stage: "unlocked",
    request: ({ sessionId }) => ({ sessionId, exerciseId: "decomposition" }),
  },
];
