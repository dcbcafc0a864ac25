import type { IssuedLink } from "@/domain/issued-link";
import { log } from "../log";
import { settings } from "../settings";

const CONNECTIONS = 5;
const TIMEOUT_MS = 10_000;

function letter({ name, url, expiresInDays }: IssuedLink): string {
  const next = settings().PUPITRE_PASSWORDS ? "choisir votre mot de passe" : "vous connecter";
  return [
    `Bonjour ${name},`,
    `Voici votre lien personnel pour ${next} sur Pupitre\u00a0:`,
    url,
    `Il est valable ${expiresInDays} jours. Ne le transmettez à personne.`,
  ].join("\n\n");
}

/** Gives the links back with how each went. It never throws: the links are already stored. */
export async function mailLinks(links: IssuedLink[]): Promise<IssuedLink[]> {
  const { PUPITRE_SMTP_URL: url, PUPITRE_MAIL_FROM: from = "" } = settings();
  if (!url) return links;
  const { createTransport } = await import("nodemailer");
  const options = new URL(url);
  const defaults = {
    pool: true,
    maxConnections: CONNECTIONS,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  // Given an address, nodemailer reads its options from the query alone.
  for (const [name, value] of Object.entries(defaults)) {
    if (!options.searchParams.has(name)) options.searchParams.set(name, String(value));
  }
  const transport = createTransport(options.href);

  async function send(link: IssuedLink): Promise<IssuedLink> {
    try {
      await transport.sendMail({
        from: { name: "Pupitre", address: from },
        to: { name: link.name, address: link.email },
        subject: "Votre accès à Pupitre",
        text: letter(link),
      });
      return { ...link, delivery: "mailed" };
    } catch (error) {
      const { code } = error as { code?: string };
      log.warn({ code }, "mail not sent");
      // One refused address spares the others; a server that is down would time out for each.
      if (code !== "EENVELOPE" && code !== "EMESSAGE") transport.close();
      return { ...link, delivery: "mail_failed" };
    }
  }

  const results = await Promise.all(links.map(send));
  transport.close();
  return results;
}
