import { afterEach, describe, expect, test, vi } from "vitest";
import type { IssuedLink } from "@/domain/issued-link";
import { changeRole } from "@/server/accounts/change-role";
import { createFirstAdmin } from "@/server/accounts/create-first-admin";
import { disableAccount } from "@/server/accounts/disable-account";
import { firstAdminLink } from "@/server/accounts/first-admin-link";
import { redeemLink } from "@/server/accounts/redeem-link";
import { actorFromCookies } from "@/server/auth/actor";
import { ATTEMPT_LIMITS } from "@/server/auth/attempts";
import { checkPassword } from "@/server/auth/check-password";
import { hashPassword } from "@/server/auth/passwords";
import { accountForIdentity } from "@/server/auth/sso-account";
import { db } from "@/server/db/client";
import { inviteStudents } from "@/server/enrollments/invite-students";
import { joinByCode, signUpByCode } from "@/server/enrollments/join-by-code";
import { removeStudent } from "@/server/enrollments/remove-student";
import { renameStudent } from "@/server/enrollments/rename-student";
import { resetStudent } from "@/server/enrollments/reset-student";
import { loginCookie, makeClass, makeSubmission, makeUser } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";

useFreshDatabase();
afterEach(() => vi.useRealTimers());

const password = "une phrase de passe";
const zoe = { firstName: "Zoé", lastName: "Zidane", email: "zoe@example.org", password };
const tokenOf = (link: IssuedLink[] | string | undefined) =>
  (typeof link === "object" ? link[0]!.url : link!).split("/").at(-1)!;

describe("admins", () => {
  test("the first one is made once, whichever printed link is used", async () => {
    const tokens = [tokenOf(await firstAdminLink()), tokenOf(await firstAdminLink())];
    const results = await Promise.allSettled(
      tokens.map((token, n) => createFirstAdmin({ ...zoe, token, email: `${n}@example.org` })),
    );
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await firstAdminLink()).toBeUndefined();
  });

  test("the last one stays, even when two remove each other at once", async () => {
    const [one, two] = [
      await makeUser("admin", "A A", { passwordHash: "x" }),
      await makeUser("admin", "B B", { passwordHash: "x" }),
    ];
    await makeUser("admin", "Jamais Venue");
    const results = await Promise.allSettled([
      changeRole(one, { userId: two.id, role: "instructor" }),
      disableAccount(two, { userId: one.id, disabled: true }),
    ]);
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });
});

describe("an access link", () => {
  test("works once, and ends earlier logins", async () => {
    const { sessionId, instructor, students } = await makeClass();
    const alice = students[0]!;
    const { header } = await loginCookie(alice);
    const token = tokenOf(await resetStudent(instructor, { sessionId, userId: alice.id }));
    expect(await actorFromCookies(header)).toMatchObject({ id: alice.id });
    await redeemLink({ token, password });
    expect(await actorFromCookies(header)).toBeNull();
    expect(await checkPassword(alice.email, password, "test")).toMatchObject({ id: alice.id });
    await expect(redeemLink({ token, password })).rejects.toThrow(/déjà servi/);
  });

  test("outlives a second round of invitations, but not its 30 days", async () => {
    const { sessionId, instructor } = await makeClass();
    const first = await inviteStudents(instructor, { sessionId });
    await inviteStudents(instructor, { sessionId });
    await redeemLink({ token: tokenOf(first), password });
    vi.setSystemTime(Date.now() + 30 * 86_400_000);
    await expect(redeemLink({ token: tokenOf(first.slice(1)), password })).rejects.toThrow(
      /expiré/,
    );
  });

  test("used by the instructor who made it, opens nothing once the student is made staff", async () => {
    const { sessionId, admin, instructor, students } = await makeClass();
    const { id: userId, email } = students[0]!;
    const token = tokenOf(await resetStudent(instructor, { sessionId, userId }));
    await redeemLink({ token, password });
    const { header } = await loginCookie({ id: userId });
    await changeRole(admin, { userId, role: "admin" });
    expect(await actorFromCookies(header)).toBeNull();
    expect(await checkPassword(email, password, "test")).toBeNull();
  });

  test("that replaces a password lasts two days", async () => {
    const { sessionId, instructor, students } = await makeClass();
    const reset = async () =>
      tokenOf(await resetStudent(instructor, { sessionId, userId: students[0]!.id }));
    await redeemLink({ token: await reset(), password });
    const token = await reset();
    vi.setSystemTime(Date.now() + 2 * 86_400_000);
    await expect(redeemLink({ token, password })).rejects.toThrow(/expiré/);
  });

  test("never takes an instructor to a staff account or to another's student", async () => {
    const { sessionId, admin, instructor, students } = await makeClass();
    const userId = students[0]!.id;
    const token = tokenOf(await resetStudent(instructor, { sessionId, userId }));
    await changeRole(admin, { userId, role: "admin" });
    await expect(redeemLink({ token, password })).rejects.toThrow(/déjà servi/);
    for (const target of [userId, admin.id, (await makeClass()).students[0]!.id]) {
      await expect(resetStudent(instructor, { sessionId, userId: target })).rejects.toMatchObject({
        code: "forbidden",
      });
    }
    expect((await inviteStudents(instructor, { sessionId })).map(({ name }) => name)).toEqual([
      "Bilal Benali",
    ]);
  });
});

describe("the class code", () => {
  const visitor = { address: "room" };

  test("opens no existing account, and stops at the close", async () => {
    const room = await makeClass();
    const code = (await room.session()).joinCode;
    for (const { email } of [room.students[0]!, room.instructor]) {
      await expect(signUpByCode({ ...zoe, code, email }, visitor)).rejects.toThrow(/existe déjà/);
    }
    const outsider = await makeUser("student");
    await Promise.all([joinByCode(outsider, { code }), joinByCode(outsider, { code })]);
    expect(await db().team.count()).toBe(3);
    await room.advanceTo("closed");
    await expect(signUpByCode({ ...zoe, code }, visitor)).rejects.toThrow(/ne fonctionne plus/);
  });

  test("gives no hold on the address when its owner arrives, or is made staff", async () => {
    const room = await makeClass();
    const code = (await room.session()).joinCode;
    await signUpByCode({ ...zoe, code }, visitor);
    await signUpByCode({ ...zoe, code, email: "prof@example.org" }, visitor);
    await accountForIdentity("https://sso", {
      sub: "1",
      email: "Zoe@example.org",
      email_verified: true,
    });
    const { id: userId } = await db().user.findUniqueOrThrow({
      where: { email: "prof@example.org" },
    });
    await changeRole(room.admin, { userId, role: "instructor" });
    expect(await checkPassword(zoe.email, password, "test")).toBeNull();
    expect(await checkPassword("prof@example.org", password, "test")).toBeNull();
  });

  test("is the only reason to rename a student, or to remove one who handed in", async () => {
    const { sessionId, instructor, students } = await makeClass();
    const listed = { sessionId, userId: students[0]!.id };
    await makeSubmission(students[0]!);
    await expect(
      renameStudent(instructor, { ...listed, firstName: "X", lastName: "Y" }),
    ).rejects.toThrow(/inscrits par code/);
    await expect(removeStudent(instructor, listed)).rejects.toThrow(/a rendu un travail/);
  });
});

describe("attempts", () => {
  test("guessing one account's password does not stop the rest of the room", async () => {
    const passwordHash = await hashPassword(password);
    const [target, neighbour] = [
      await makeUser("student", "A A", { passwordHash }),
      await makeUser("student", "B B", { passwordHash }),
    ];
    const guesses = await Promise.allSettled(
      Array.from({ length: 14 }, () => checkPassword(target.email, "faux", "room")),
    );
    expect(guesses.filter(({ status }) => status === "fulfilled")).toHaveLength(
      ATTEMPT_LIMITS.account.points,
    );
    await expect(checkPassword(target.email, password, "elsewhere")).rejects.toMatchObject({
      code: "too_many",
    });
    expect(await checkPassword(neighbour.email, password, "room")).toMatchObject({
      id: neighbour.id,
    });
  });

  test("a room may mistype the code 299 times a minute, and a script goes no further than 300", async () => {
    const code = (await (await makeClass()).session()).joinCode;
    const visitor = { address: "amphi" };
    const mistype = () => signUpByCode({ ...zoe, code: "AAAA-AAAA" }, visitor);
    for (let n = 1; n < ATTEMPT_LIMITS.address.points; n++)
      await expect(mistype()).rejects.toThrow(/inconnu/);
    await signUpByCode({ ...zoe, code }, visitor);
    await expect(mistype()).rejects.toThrow(/inconnu/);
    await expect(mistype()).rejects.toMatchObject({ code: "too_many" });
  });
});

test("single sign-on links by address only when it is verified, and to one identity", async () => {
  const { id, email } = await makeUser("admin");
  const signIn = (sub: string, claims = {}) =>
    accountForIdentity("https://sso", { sub, email, ...claims });
  expect([
    await signIn("1"),
    await signIn("1", { email_verified: false }),
    await signIn("1", { email_verified: "false" }),
  ]).toEqual([null, null, null]);
  expect(await signIn("1", { email_verified: true })).toBe(id);
  expect(await signIn("1", { email: "renamed@example.org" })).toBe(id);
  expect(await signIn("2", { email_verified: true })).toBeNull();
  await db().user.update({ where: { id }, data: { disabledAt: new Date() } });
  expect(await signIn("1")).toBeNull();
});
