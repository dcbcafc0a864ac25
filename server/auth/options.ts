import type { NextAuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { email } from "@/domain/inputs";
import { isRefusal } from "@/domain/refusal";
import { db } from "../db/client";
import { instance, isHttps, loginCookieName } from "../instance";
import { log } from "../log";
import { settings } from "../settings";
import { CLIENT_ADDRESS_HEADER } from "../start/headers";
import { LOGIN_SECONDS } from "./actor";
import { checkPassword } from "./check-password";
import { REFUSED, ssoProvider } from "./sso";

function passwordProvider(): NextAuthOptions["providers"][number] {
  return Credentials({
    credentials: { email: {}, password: {} },
    async authorize(typed, request) {
      const address = email.safeParse(typed?.email).data;
      if (!address || typeof typed?.password !== "string") return null;
      try {
        return await checkPassword(
          address,
          typed.password,
          String(request.headers?.[CLIENT_ADDRESS_HEADER]),
        );
      } catch (err) {
        // next-auth hands the message to the browser, so it is only ever a code.
        if (!isRefusal(err)) log.error({ err }, "sign-in failed");
        throw new Error(isRefusal(err) ? err.code : "failed");
      }
    },
  });
}

export function authOptions(): NextAuthOptions {
  return {
    secret: instance.secret,
    providers: [
      ...(settings().PUPITRE_PASSWORDS ? [passwordProvider()] : []),
      ...(settings().PUPITRE_OIDC_ISSUER ? [ssoProvider()] : []),
    ],
    session: { strategy: "jwt", maxAge: LOGIN_SECONDS },
    useSecureCookies: isHttps(),
    cookies: {
      sessionToken: {
        name: loginCookieName(),
        options: { httpOnly: true, sameSite: "lax", path: "/", secure: isHttps() },
      },
    },
    pages: { signIn: "/connexion", signOut: "/compte", error: "/connexion" },
    callbacks: {
      signIn: ({ user }) => user.id !== REFUSED,
      async jwt({ token, user }) {
        if (!user) return token;
        const { id, loginEpoch } = await db().user.findUniqueOrThrow({ where: { id: user.id } });
        return { sub: id, epoch: loginEpoch };
      },
    },
    // Codes only: next-auth's details can hold tokens.
    logger: {
      error: (code) => log.warn({ code }, "next-auth error"),
      warn: (code) => log.debug({ code }, "next-auth warning"),
      debug: () => {},
    },
  };
}
