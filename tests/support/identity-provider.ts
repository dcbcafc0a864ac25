import { once } from "node:events";
import Provider from "oidc-provider";

/** A real OpenID provider on loopback. Its stock login page takes any password for these logins. */
export async function startIdentityProvider(
  port: number,
  site: string,
  people: Record<string, object>,
) {
  const provider = new Provider(`http://127.0.0.1:${port}`, {
    clients: [
      {
        client_id: "pupitre",
        client_secret: "secret-du-client",
        redirect_uris: [`${site}/api/auth/callback/sso`],
      },
    ],
    claims: { email: ["email", "email_verified"], profile: ["given_name", "family_name"] },
    findAccount: (_: unknown, sub: string) => ({
      accountId: sub,
      claims: () => ({ sub, ...people[sub] }),
    }),
  });
  // The stock pages ask for a web font.
  provider.use(async (context: { body: unknown }, next: () => Promise<void>) => {
    await next();
    if (typeof context.body === "string")
      context.body = context.body.replaceAll(/@import url\(.*?\);/g, "");
  });
  const server = provider.listen(port, "127.0.0.1");
  await once(server, "listening");
  return () => server.close().closeAllConnections();
}
