import { z } from "zod";
import { MIN_PASSWORD_LENGTH } from "./accounts";

/** Typed text. NUL is dropped because PostgreSQL cannot store it. */
export function text(label: string, max: number): z.ZodString {
  return z
    .string(`${label} : ce champ est requis.`)
    .overwrite((value) => value.replaceAll("\0", ""))
    .trim()
    .max(max, `${label} : ${max} caractères au plus.`);
}

export function requiredText(label: string, max: number): z.ZodString {
  return text(label, max).min(1, `${label} : ce champ est requis.`);
}

export function wholeNumber(label: string, min: number, max: number): z.ZodCoercedNumber {
  const message = `${label} : un nombre entier de ${min} à ${max}.`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

export const id = z.string().regex(/^[\w-]{1,100}$/, "Identifiant incorrect.");

/** A ticked box sends "on", and an unticked one sends nothing. */
export const checkbox = z
  .union([z.boolean(), z.literal("on")])
  .optional()
  .transform(Boolean);

export const email = text("Adresse de courriel", 254)
  .toLowerCase()
  .regex(z.regexes.html5Email, "Cette adresse de courriel n’est pas valide.");

export const personName = {
  firstName: requiredText("Prénom", 100),
  lastName: requiredText("Nom", 100),
};

export const newPassword = z
  .string("Choisissez un mot de passe.")
  .min(
    MIN_PASSWORD_LENGTH,
    `Le mot de passe doit compter au moins ${MIN_PASSWORD_LENGTH} caractères.`,
  )
  .max(200, "Le mot de passe doit compter au plus 200 caractères.");

export const addedMinutes = wholeNumber("Minutes", 1, 10_080);
