import { ADMIN, type Row } from "../rows";

export const rows: Row[] = [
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
