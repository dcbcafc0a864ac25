import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "@/scripts/free-port";
import { readLink } from "@/server/accounts/read-link";
import { inviteStudents } from "@/server/enrollments/invite-students";
import { loadSettings } from "@/server/settings";
import { makeClass } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";

const database = useFreshDatabase();

async function useMailPort() {
  const port = await freePort();
  loadSettings({
    ...database.env,
    PUPITRE_SMTP_URL: `smtp://127.0.0.1:${port}`,
    PUPITRE_MAIL_FROM: "pupitre@example.org",
  });
  return port;
}

test("each invitation goes to its student, and one refused address spares the others", async () => {
  const { sessionId, instructor, students } = await makeClass({ students: 3 });
  const inbox = new Map<string, string>();
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _, done) =>
      done(address === students[0]!.email ? new Error("No such user") : undefined),
    async onData(stream, { envelope }, done) {
      inbox.set(
        envelope.rcptTo[0].address,
        (await stream.toArray()).join("").replaceAll("=\r\n", ""),
      );
      done();
    },
  });
  const port = await useMailPort();
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  onTestFinished(() => server.close());

  const links = await inviteStudents(instructor, { sessionId });
  expect(links.map(({ delivery }) => delivery)).toEqual(["mail_failed", "mailed", "mailed"]);
  for (const { email, url } of links.slice(1)) expect(inbox.get(email)).toContain(url);
});

test("with the mail server down, every link is still given and still works", async () => {
  const { sessionId, instructor } = await makeClass({ students: 12 });
  await useMailPort();
  const links = await inviteStudents(instructor, { sessionId });
  expect(links).toHaveLength(12);
  for (const { url, email, delivery } of links) {
    expect(delivery).toBe("mail_failed");
    expect(await readLink(url.split("/").at(-1)!)).toMatchObject({ kind: "invitation", email });
  }
});
