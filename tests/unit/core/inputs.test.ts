import { expect, test } from "vitest";
import { addedMinutes, email, newPassword, personName } from "@/domain/inputs";
import { localPath } from "@/domain/local-path";
import { renderMarkdown } from "@/domain/markdown";
import { sessionPlanSchema } from "@/domain/session-plan";
import { loadSettings } from "@/server/settings";

test.each([
  [{ PORT: "huit" }, "PORT"],
  [{ PORT: "70000" }, "PORT"],
  [{ DATABASE_URL: "mysql://user:s3cret@db/x" }, "DATABASE_URL"],
  [{ PUPITRE_PUBLIC_URL: "cours.example.org" }, "PUPITRE_PUBLIC_URL"],
  [{ PUPITRE_PUBLIC_URL: "https://example.org/pupitre" }, "PUPITRE_PUBLIC_URL"],
  [{ PUPITRE_PASSWORDS: "peut-être" }, "PUPITRE_PASSWORDS"],
  [{ PUPITRE_PASSWORDS: "off" }, "PUPITRE_OIDC_ISSUER"],
  [{ PUPITRE_OIDC_ISSUER: "https://sso.example.org" }, "PUPITRE_OIDC_CLIENT_ID"],
  [{ PUPITRE_SMTP_URL: "smtp://user:s3cret@mail.example.org" }, "PUPITRE_MAIL_FROM"],
])("the wrong setting in %o is named, and its value is not", (env, name) => {
  expect(() => loadSettings(env)).toThrow(
    new RegExp(`^Réglage incorrect : ${name} attend (?![^]*(s3cret|expected))`),
  );
});

test("by default the server stays on loopback, with its data outside the package", () => {
  const { PUPITRE_HOST, PUPITRE_DATA_DIR, PORT } = loadSettings({ PORT: "" });
  expect([PUPITRE_HOST, PORT]).toEqual(["127.0.0.1", 3000]);
  expect(PUPITRE_DATA_DIR.startsWith(process.cwd())).toBe(false);
});

test("signing in never leads to another site", () => {
  const hostile = [
    "//example.org",
    "/\\example.org",
    "https://example.org",
    "/\t/example.org",
    "javascript:1",
    undefined,
  ];
  expect(hostile.map(localPath)).toEqual(hostile.map(() => "/"));
  expect(localPath("/rejoindre?code=ABCD-EFGH")).toBe("/rejoindre?code=ABCD-EFGH");
});

test("names, addresses and passwords have their limits", () => {
  expect(email.parse("  Noe.D'Arc@Example.Org ")).toBe("noe.d'arc@example.org");
  expect(personName.lastName.parse("Le\0cœur")).toBe("Lecœur");
  expect(() => personName.lastName.parse("x".repeat(101))).toThrow(/100 caractères au plus/);
  expect(() => email.parse(`${"x".repeat(243)}@example.org`)).toThrow(/254 caractères au plus/);
  expect(() => newPassword.parse("123456789")).toThrow(/au moins 10/);
  expect(() => newPassword.parse("x".repeat(201))).toThrow(/au plus 200/);
});

test("a session's title and minutes have their limits", () => {
  const { title, durationMinutes } = sessionPlanSchema.shape;
  expect(() => title.parse("x".repeat(121))).toThrow(/120 caractères au plus/);
  expect(() => durationMinutes.parse(14 * 24 * 60 + 1)).toThrow(/de 1 à 20160/);
  for (const typed of ["", "0", "1,5", "10081"])
    expect(() => addedMinutes.parse(typed)).toThrow(/de 1 à 10080/);
});

test("Markdown carries no script", () => {
  const html = renderMarkdown(
    '<script>alert(1)</script>\n\n[x](javascript:alert(1)) <img src=x onerror="alert(1)"> **gras**',
  );
  expect(html).not.toMatch(/<script|href="javascript:|<img[^>]*onerror/);
  expect(html).toContain("<strong>gras</strong>");
});
