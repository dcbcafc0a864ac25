import type { Page } from "@playwright/test";
import { freePort } from "@/scripts/free-port";
import { db } from "@/server/db/client";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass } from "../support/factories";
import { startIdentityProvider } from "../support/identity-provider";
import { CLASSROOM_HOST } from "../support/server";

const [port, providerPort] = [await freePort(), await freePort()];
const site = `http://${CLASSROOM_HOST}:${port}`;

test.use({
  ownServer: {
    PORT: String(port),
    PUPITRE_PUBLIC_URL: site,
    PUPITRE_PASSWORDS: "off",
    PUPITRE_OIDC_ISSUER: `http://127.0.0.1:${providerPort}`,
    PUPITRE_OIDC_CLIENT_ID: "pupitre",
    PUPITRE_OIDC_CLIENT_SECRET: "secret-du-client",
    PUPITRE_OIDC_NAME: "l’université",
  },
});

async function signInAs(page: Page, login: string) {
  await page.getByRole("button", { name: "Se connecter avec l’université" }).click();
  await page.getByPlaceholder("Enter any login").fill(login);
  await page.getByPlaceholder("password").fill("any");
  await page.getByRole("button", { name: "Sign-in" }).click();
  await page.getByRole("button", { name: "Continue" }).click();
}

test("with passwords off, the provider lets in verified addresses alone", async ({
  server,
  pageAs,
  expectedErrors,
}) => {
  expectedErrors.push(new RegExp(`127.0.0.1:${providerPort}`));
  const stop = await startIdentityProvider(providerPort, site, {
    chef: { email: "Direction@Example.org", email_verified: true },
    imposteur: { email: "direction@example.org", email_verified: false },
    nouvelle: {
      email: "nora@example.org",
      email_verified: true,
      given_name: "Nora",
      family_name: "Noël",
    },
  });
  try {
    const admin = await pageAs(null);
    await admin.goto(/http\S+\/acces\/\S+/.exec(server.output())![0]);
    await admin.getByLabel("Prénom").fill("Denise");
    await admin.getByLabel("Nom", { exact: true }).fill("Dumas");
    await admin.getByLabel("Adresse de courriel").fill("direction@example.org");
    await admin.getByRole("button", { name: "Créer mon compte" }).click();
    await admin.waitForURL("/connexion");

    const stranger = await pageAs(null);
    await stranger.goto("/");
    await expect(stranger.getByLabel("Mot de passe")).toHaveCount(0);
    await signInAs(stranger, "imposteur");
    await expect(stranger.getByText("Connexion refusée")).toBeVisible();
    await expectAccessible(stranger);

    await signInAs(admin, "chef");
    await expect(admin.getByRole("link", { name: "Administration" })).toBeVisible();

    const room = await makeClass({ students: 0 });
    const student = await pageAs(null);
    await student.goto(`/rejoindre?code=${(await room.session()).joinCode}`);
    await signInAs(student, "nouvelle");
    await student.getByRole("button", { name: "Rejoindre" }).click();
    await student.waitForURL(`/classe/${room.sessionId}`);
    expect(await db().user.findMany({ where: { role: "student" } })).toMatchObject([
      { firstName: "Nora", passwordHash: null },
    ]);

    const providers = await (await fetch(`${server.localUrl}/api/auth/providers`)).json();
    expect(Object.keys(providers)).toEqual(["sso"]);
    expect(server.output()).not.toContain("secret-du-client");
  } finally {
    stop();
  }
});
