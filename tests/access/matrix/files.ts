import { ADMIN, type Row, SIGNED_IN, TEACHERS } from "../rows";

export const rows: Row[] = [
  { entry: "page /seances/[id]/import", allow: TEACHERS },
  {
    entry: "action importRosterAction",
    allow: TEACHERS,
    request: ({ sessionId }) => ({ sessionId, source: "Mail\nzoe@example.org", dryRun: false }),
  },
  { entry: "page /seances/[id]/exports", allow: TEACHERS },
  {
    entry: "GET /seances/[id]/exports/[format]",
    allow: TEACHERS,
    request: ({ sessionId }) => `/seances/${sessionId}/exports/csv`,
  },
  {
    entry: "action exportWorksheetAction",
    allow: TEACHERS,
    request: ({ sessionId }) => ({ sessionId, source: "Courriel,Note,Note maximale" }),
  },
  { entry: "GET /seances/[id]/exports/copies", allow: TEACHERS, stage: "published" },
  { entry: "GET /compte/donnees", allow: SIGNED_IN },
  { entry: "page /admin/donnees", allow: ADMIN },
  { entry: "action setRetentionAction", allow: ADMIN, request: () => ({ months: 0, erasing: 0 }) },
  {
    entry: "action erasePersonAction",
    allow: ADMIN,
    request: ({ student }) => ({ userId: student.id, email: student.email }),
  },
];
