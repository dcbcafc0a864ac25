import { newLink } from "@/server/accounts/links";
import { db } from "@/server/db/client";
import { ADMIN, EVERYONE, type Row, SIGNED_IN, STUDENTS, type World } from "../rows";

const password = "une phrase de passe";
const stranger = () => ({
  firstName: "Zoé",
  lastName: "Zidane",
  email: `${crypto.randomUUID()}@example.org`,
});
const otherStudent = (world: World) => ({ userId: world.otherStudent.id });
const code = async (world: World) => ({ code: (await world.session()).joinCode });

async function token(world: World) {
  const { url, row } = newLink(
    await db().user.findUniqueOrThrow({ where: { id: world.student.id } }),
  );
  await db().accessLink.create({ data: row });
  return url.split("/").at(-1);
}

export const rows: Row[] = [
  { entry: "page /", allow: SIGNED_IN },
  { entry: "page /connexion", allow: EVERYONE },
  { entry: "page /rejoindre", allow: EVERYONE },
  {
    entry: "page /acces/[token]",
    allow: EVERYONE,
    request: async (world) => `/acces/${await token(world)}`,
  },
  { entry: "page /compte", allow: SIGNED_IN },
  { entry: "page /admin", allow: ADMIN },
  { entry: "page /admin/journal", allow: ADMIN },
  { entry: "GET /api/health", allow: EVERYONE },
  { entry: "GET /api/auth/[...nextauth]", allow: EVERYONE, request: () => "/api/auth/providers" },
  {
    entry: "POST /api/auth/[...nextauth]",
    allow: EVERYONE,
    request: () => ({ path: "/api/auth/signout", body: new URLSearchParams({ json: "true" }) }),
  },
  {
    entry: "action redeemLinkAction",
    allow: EVERYONE,
    request: () => ({ token: "unknown", password }),
  },
  {
    entry: "action createFirstAdminAction",
    allow: EVERYONE,
    request: () => ({ token: "unknown", password, ...stranger() }),
  },
  {
    entry: "action signUpByCodeAction",
    allow: EVERYONE,
    request: async (world) => ({ ...(await code(world)), password, ...stranger() }),
  },
  { entry: "action joinByCodeAction", allow: STUDENTS, request: code },
  {
    entry: "action changePasswordAction",
    allow: SIGNED_IN,
    request: () => ({ current: "faux", password }),
  },
  {
    entry: "action inviteAccountAction",
    allow: ADMIN,
    request: () => ({ ...stranger(), role: "admin" }),
  },
  {
    entry: "action changeRoleAction",
    allow: ADMIN,
    request: (world) => ({ ...otherStudent(world), role: "admin" }),
  },
  {
    entry: "action disableAccountAction",
    allow: ADMIN,
    request: (world) => ({ ...otherStudent(world), disabled: true }),
  },
  { entry: "action resetAccountAction", allow: ADMIN, request: otherStudent },
];
