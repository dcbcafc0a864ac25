import { type Row, TEACHERS } from "../rows";

export const rows: Row[] = [
  { entry: "page /seances/[id]/import", allow: TEACHERS },
  {
    entry: "action importRosterAction",
    allow: TEACHERS,
    request: ({ sessionId }) => ({ sessionId, source: "Mail\nzoe@example.org", dryRun: false }),
  },
];
