import { freePort } from "@/scripts/free-port";
import { hashPassword } from "@/server/auth/passwords";
import { db } from "@/server/db/client";
import { expect, test } from "../support/browser";
import { makeClass } from "../support/factories";
import { startNginx } from "../support/nginx";
import { HAS_NGINX } from "@/scripts/programs.js";
import { CLASSROOM_HOST } from "../support/server";

const port = await freePort();
const site = `https://${CLASSROOM_HOST}:${port}`;

test.skip(!HAS_NGINX, "nginx is not installed");
test.use({ ownServer: { PUPITRE_PUBLIC_URL: site } });

test("behind the shipped nginx recipe, links, sign-in, the live channel and sign-out use the public address", async ({
  server,
  pageAs,
}) => {
  const stopNginx = startNginx(port, server.env.PORT);
  try {
    expect(server.output()).toContain(`${site}/acces/`);
    const direct = await fetch(`${server.localUrl}/rejoindre?code=X`, {
      redirect: "manual",
      headers: { accept: "text/html" },
    });
    expect(direct.headers.get("location")).toBe(`${site}/rejoindre?code=X`);

    const { sessionId, instructor } = await makeClass();
    await db().user.update({
      where: { id: instructor.id },
      data: { passwordHash: await hashPassword("une phrase de passe") },
    });
    const page = await pageAs(null, { baseURL: site, ignoreHTTPSErrors: true });
    await page.goto(`/seances/${sessionId}/etudiants`);
    await page.getByLabel("Adresse de courriel").fill(instructor.email);
    await page.getByLabel("Mot de passe").fill("une phrase de passe");
    await page.getByRole("button", { name: "Se connecter" }).click();
    await page.getByRole("button", { name: "Inviter 2 étudiants" }).click();
    await page.getByRole("button", { name: "Créer les invitations" }).click();
    const link = await page.getByLabel("Lien d’Alice").inputValue();
    expect(link.startsWith(`${site}/acces/`)).toBe(true);
    expect((await page.context().cookies()).filter(({ secure }) => !secure)).toEqual([]);

    await page.goto(link);
    await page.getByLabel("Mot de passe").fill("une autre phrase");
    await page.getByRole("button", { name: "Enregistrer et entrer" }).click();
    await page.waitForURL(`${site}/`);
    const socket = page.waitForEvent("websocket");
    await page.goto(`/classe/${sessionId}/escalade`);
    expect((await socket).url().startsWith(`wss://${CLASSROOM_HOST}:${port}/`)).toBe(true);
    await page.getByLabel("Deux métriques de pilotage").fill("Le délai de réponse");
    await expect
      .poll(() => db().draftUpdate.count({ where: { seq: { gt: 0 } } }))
      .toBeGreaterThan(0);

    await page.getByRole("button", { name: "Se déconnecter" }).click();
    await page.waitForURL(`${site}/connexion`);
    await page.goto("/");
    await expect(page).toHaveURL(`${site}/connexion`);
  } finally {
    await stopNginx();
  }
});
