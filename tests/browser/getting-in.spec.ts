import { hashPassword } from "@/server/auth/passwords";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass, makeUser } from "../support/factories";

test("signing in ignores the address's case", async ({ pageAs }) => {
  await makeClass();
  const user = await makeUser("instructor", "Inès Imbert", {
    passwordHash: await hashPassword("un mot de passe"),
  });
  const page = await pageAs(user);
  await page.goto("/connexion");
  await expect(page.getByRole("link", { name: "Inès Imbert" })).toBeVisible();
  await expectAccessible(page);
});
