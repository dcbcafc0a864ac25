import { signIn } from "next-auth/react";
import type { ActionResult } from "@/domain/action-result";

const FAILURES: Record<string, string> = {
  CredentialsSignin: "Adresse ou mot de passe incorrect, ou compte désactivé.",
  too_many:
    "Trop de tentatives. Réessayez dans quelques minutes, ou demandez un lien d’accès à votre enseignant.",
};

/** Ends with a full page load, so that every part of the page knows who is there. */
export async function signInWithPassword(
  email: string,
  password: string,
  destination: string,
): Promise<ActionResult> {
  const result = await signIn("credentials", { email, password, redirect: false });
  if (!result?.ok || result.error) {
    return {
      ok: false,
      code: "invalid",
      message: FAILURES[result?.error ?? ""] ?? "La connexion a échoué. Réessayez.",
    };
  }
  location.assign(destination);
  return { ok: true, data: undefined };
}
