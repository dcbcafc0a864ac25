"use client";

import { signIn } from "next-auth/react";
import type { ReactNode } from "react";
import { ActionForm } from "../ui/action-form";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { EmailField } from "./person-fields";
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
      <EmailField own />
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

export function SsoButton({ name, destination }: { name: string; destination: string }): ReactNode {
  return (
    <Button variant="primary" size="lg" onClick={() => signIn("sso", { callbackUrl: destination })}>
      Se connecter avec {name}
    </Button>
  );
}

export function DemoButton({
  label,
  email,
  password,
}: {
  label: string;
  email: string;
  password: string;
}): ReactNode {
  return (
    <Button
      size="lg"
      className="justify-start py-2 text-left text-sm"
      onClick={() => signInWithPassword(email, password, "/")}
    >
      {label}
    </Button>
  );
}
