import type { ReactNode } from "react";
import { MIN_PASSWORD_LENGTH, type PersonName } from "@/domain/accounts";
import { TextField } from "../ui/fields";

/** `own` lets the browser fill in the name of the person at the keyboard. */
export function NameFields({ own, name }: { own?: boolean; name?: PersonName }): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField
        label="Prénom"
        name="firstName"
        autoComplete={own ? "given-name" : "off"}
        defaultValue={name?.firstName}
        required
      />
      <TextField
        label="Nom"
        name="lastName"
        autoComplete={own ? "family-name" : "off"}
        defaultValue={name?.lastName}
        required
      />
    </div>
  );
}

export function EmailField({ own }: { own?: boolean }): ReactNode {
  return (
    <TextField
      label="Adresse de courriel"
      name="email"
      type="email"
      autoComplete={own ? "username" : "off"}
      required
    />
  );
}

export function NewPasswordField({ label = "Mot de passe" }: { label?: string }): ReactNode {
  return (
    <TextField
      label={label}
      hint={`Au moins ${MIN_PASSWORD_LENGTH} caractères. Une courte phrase convient très bien.`}
      name="password"
      type="password"
      autoComplete="new-password"
      required
    />
  );
}
