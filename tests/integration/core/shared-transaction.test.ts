import { expect, test } from "vitest";
import { db, transaction } from "@/server/db/client";
import { sharedTransaction } from "@/server/db/shared-transaction";
import { useFreshDatabase } from "../../support/fresh-database";

useFreshDatabase();

const write = (key: string, failure?: string) =>
  sharedTransaction(async (tx) => {
    await tx.setting.create({ data: { key, value: "essai" } });
    if (failure) throw new Error(failure);
    return key;
  });
const written = async () =>
  (await db().setting.findMany({ where: { value: "essai" } })).map(({ key }) => key).sort();

test("writes made together each get their own outcome, and one that fails leaves nothing", async () => {
  expect(await Promise.all([write("a"), write("b")])).toEqual(["a", "b"]);
  expect(
    await Promise.allSettled([write("c"), write("d", "refusé"), write("a"), write("e")]),
  ).toMatchObject([
    { value: "c" },
    { reason: { message: "refusé" } },
    { reason: { code: "P2002" } },
    { value: "e" },
  ]);
  expect(await written()).toEqual(["a", "b", "c", "e"]);
});

test("inside a transaction, it is undone with it", async () => {
  const undone = transaction(async () => {
    await write("a");
    throw new Error("annulé");
  });
  await expect(undone).rejects.toThrow("annulé");
  expect(await written()).toEqual([]);
});
