import { EVERYONE, type Row } from "../rows";

export const rows: Row[] = [
  { entry: "page /connexion", allow: EVERYONE },
  { entry: "GET /api/health", allow: EVERYONE },
  { entry: "GET /api/auth/[...nextauth]", allow: EVERYONE, request: () => "/api/auth/providers" },
  {
    entry: "POST /api/auth/[...nextauth]",
    allow: EVERYONE,
    request: () => ({ path: "/api/auth/signout", body: new URLSearchParams({ json: "true" }) }),
  },
];
