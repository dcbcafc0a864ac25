import path from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { Refusal } from "@/domain/refusal";
import { singleton } from "./singleton";

const webAddress = z.url({ protocol: /^https?$/, error: "une adresse http:// ou https://" });

const schema = z
  .object({
    PORT: z.coerce.number("un port de 0 à 65535").int().min(0).max(65_535).default(3000),
    PUPITRE_HOST: z.string().default("127.0.0.1"),
    PUPITRE_PUBLIC_URL: webAddress
      .refine((text) => URL.parse(text)?.pathname === "/", "une adresse http(s) sans chemin")
      .transform((text) => new URL(text).origin)
      .optional(),
    PUPITRE_DATA_DIR: z
      .string()
      .default(envPaths("pupitre", { suffix: "" }).data)
      .transform((folder) => path.resolve(folder)),
    DATABASE_URL: z
      .string()
      .regex(/^(postgres(ql)?:\/\/|file:)./, "une adresse postgresql://… ou file:…")
      .optional(),
    PUPITRE_LOG_LEVEL: z
      .enum(["debug", "info", "warn", "error"], "debug, info, warn ou error")
      .default("info"),
    PUPITRE_PASSWORDS: z.stringbool("on ou off").default(true),
    PUPITRE_OIDC_ISSUER: webAddress.optional(),
    PUPITRE_OIDC_CLIENT_ID: z.string().optional(),
    PUPITRE_OIDC_CLIENT_SECRET: z.string().optional(),
    PUPITRE_OIDC_NAME: z.string().default("votre établissement"),
    PUPITRE_SMTP_URL: z
      .url({ protocol: /^smtps?$/, error: "une adresse smtp:// ou smtps://" })
      .optional(),
    PUPITRE_MAIL_FROM: z.email("une adresse de courriel").optional(),
  })
  .superRefine((values, context) => {
    const needs = (cause: string, ...names: (keyof typeof values)[]): void => {
      for (const name of names.filter((each) => !values[each])) {
        context.addIssue({
          code: "custom",
          path: [name],
          message: `une valeur, requise par ${cause}`,
        });
      }
    };
    if (!values.PUPITRE_PASSWORDS) needs("PUPITRE_PASSWORDS=off", "PUPITRE_OIDC_ISSUER");
    if (values.PUPITRE_SMTP_URL) needs("PUPITRE_SMTP_URL", "PUPITRE_MAIL_FROM");
    if (values.PUPITRE_OIDC_ISSUER) {
      needs(
        "PUPITRE_OIDC_ISSUER",
        "PUPITRE_OIDC_CLIENT_ID",
        "PUPITRE_OIDC_CLIENT_SECRET",
        "PUPITRE_PUBLIC_URL",
      );
    }
  });

export type Settings = z.infer<typeof schema>;

const holder = singleton<{ current?: Settings }>("settings", () => ({}));

/** Messages name the setting but never its value, which may hold a password. */
export function loadSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  const result = schema.safeParse(given);
  if (!result.success) {
    const lines = result.error.issues.map(
      (issue) => `Réglage incorrect : ${issue.path.join(".")} attend ${issue.message}.`,
    );
    throw new Refusal("invalid", [...new Set(lines)].join("\n"));
  }
  holder.current = result.data;
  return result.data;
}

export function settings(): Settings {
  return holder.current ?? loadSettings(process.env);
}
