import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Refusal } from "@/domain/refusal";
import { settings } from "../settings";

// One of OWASP's scrypt settings, picked for its 16 MB: a whole class signs in at once.
const COST = { N: 2 ** 14, r: 8, p: 5 };

function derive(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Normalised, because keyboards disagree on how « é » is encoded.
    scrypt(password.normalize("NFKC"), salt, 32, COST, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  if (!settings().PUPITRE_PASSWORDS) {
    throw new Refusal(
      "conflict",
      "Les mots de passe sont désactivés : utilisez la connexion de votre établissement.",
    );
  }
  const salt = randomBytes(16).toString("hex");
  return `scrypt:${salt}:${(await derive(password, salt)).toString("hex")}`;
}

/** Takes as long with no hash, so that timing does not tell which addresses have an account. */
export async function verifyPassword(
  password: string,
  hash: string | null | undefined,
): Promise<boolean> {
  const [, salt = "", expected] = hash?.split(":") ?? [];
  const actual = await derive(password, salt);
  return expected !== undefined && timingSafeEqual(actual, Buffer.from(expected, "hex"));
}
