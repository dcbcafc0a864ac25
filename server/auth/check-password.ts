import { db, type User } from "../db/client";
import { limited } from "./attempts";
import { verifyPassword } from "./passwords";

export function checkPassword(
  email: string,
  password: string,
  clientAddress: string,
): Promise<User | null> {
  return limited("address", `password ${clientAddress}`, () =>
    limited("account", email, async () => {
      const user = await db().user.findUnique({ where: { email } });
      const matches = await verifyPassword(password, user?.passwordHash);
      return matches && !user?.disabledAt ? user : null;
    }),
  );
}
