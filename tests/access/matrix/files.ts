import { type Row, TEACHERS } from "../rows";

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
];
