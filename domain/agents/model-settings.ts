import { z } from "zod";
import { requiredText, text, wholeNumber } from "../inputs";

const ADDRESS_RULE =
  "Adresse de l’API : une adresse en http:// ou https://, sans identifiants ni paramètres.";

function isPlainAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, username, password, search, hash } = new URL(address);
  return /^https?:$/.test(protocol) && !username && !password && !search && !hash;
}

export const modelSettingsInput = z.object({
  baseUrl: requiredText("Adresse de l’API", 500)
    .refine(isPlainAddress, ADDRESS_RULE)
    // Providers' examples often give the full path, which the client adds itself.
    .overwrite((address) => address.replace(/(\/chat\/completions)?\/*$/, "")),
  model: requiredText("Modèle", 200),
  apiKey: text("Clé d’API", 1000).regex(/^[!-~]*$/, "Clé d’API : ni espace ni lettre accentuée."),
  callsPerStudent: wholeNumber("Appels par étudiant", 1, 100_000),
  callsPerSession: wholeNumber("Appels par séance", 1, 10_000_000),
});

export type ModelSettingsInput = z.infer<typeof modelSettingsInput>;

/** All that a page may know: never the key. */
export type ModelSettings = Omit<ModelSettingsInput, "apiKey"> & { hasKey: boolean };
