import { ADMIN, type Row, STUDENTS, TEACHERS } from "../rows";

export const rows: Row[] = [
  { entry: "page /classe/[id]/lecon", allow: STUDENTS, moduleId: "handoff" },
  { entry: "page /seances/[id]/apercu/lecon", allow: TEACHERS, moduleId: "handoff" },
  {
    entry: "action runCellAction",
    allow: [...STUDENTS, ...TEACHERS],
    moduleId: "handoff",
    request: ({ sessionId }) => ({ sessionId, source: "", simulated: true }),
  },
  { entry: "page /admin/modele", allow: ADMIN },
  // Listed before any model is saved, so that it calls nothing.
  { entry: "action tryModelAction", allow: ADMIN },
  {
    entry: "action saveModelAction",
    allow: ADMIN,
    request: () => ({
      baseUrl: "http://modele.invalid/v1",
      model: "maquette",
      apiKey: "",
      callsPerStudent: 1,
      callsPerSession: 1,
    }),
  },
  { entry: "action removeModelAction", allow: ADMIN },
];
