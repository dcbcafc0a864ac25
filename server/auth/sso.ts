import type { OAuthConfig } from "next-auth/providers/oauth";
import { settings } from "../settings";
import { accountForIdentity, type Claims } from "./sso-account";

/** next-auth wants an id from every profile: the sign-in callback turns this one away. */
export const REFUSED = "refused";

export function ssoProvider(): OAuthConfig<Claims> {
  const {
    PUPITRE_OIDC_ISSUER: issuer = "",
    PUPITRE_OIDC_CLIENT_ID,
    PUPITRE_OIDC_CLIENT_SECRET,
  } = settings();
  return {
    id: "sso",
    name: "sso",
    type: "oauth",
    wellKnown: `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
    clientId: PUPITRE_OIDC_CLIENT_ID,
    clientSecret: PUPITRE_OIDC_CLIENT_SECRET,
    authorization: { params: { scope: "openid email profile" } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    userinfo: {
      // A provider may keep the address out of the ID token, and give it at its userinfo endpoint alone.
      async request({ client, tokens }) {
        const tokenSet = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        const claims = tokenSet.claims();
        return "email_verified" in claims ? claims : client.userinfo(tokenSet);
      },
    },
    profile: async (claims) => ({ id: (await accountForIdentity(issuer, claims)) ?? REFUSED }),
  };
}
