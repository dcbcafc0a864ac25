"use client";

import type { ReactNode } from "react";
import { ActionForm } from "../ui/action-form";
import { TextField } from "../ui/fields";
import { signInWithPassword } from "./sign-in";

export function SignInForm({ destination }: { destination: string }): ReactNode {
  return (
    <ActionForm
      submit="Se connecter"
      refresh={false}
      action={(input) => {
        const { email, password } = input as { email: string; password: string };
        return signInWithPassword(email, password, destination);
      }}
    >
      <TextField
        label="Adresse de courriel"
        name="email"
        type="email"
        autoComplete="username"
        required
      />
      <TextField
        label="Mot de passe"
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
    </ActionForm>
  );
}
