import { expect, test } from "vitest";
import { emptyAnswer } from "@/domain/answers/answer";
import { MAX_PHOTO_BYTES, MAX_PHOTOS_PER_TEAM } from "@/domain/answers/photo";
import { db } from "@/server/db/client";
import { copyPhotos } from "@/server/photos/copy-photos";
import { readPhoto } from "@/server/photos/read-photo";
import { uploadPhoto } from "@/server/photos/upload-photo";
import { makeClass, makeUser, type TestStudent } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";

useFreshDatabase();

const jpeg = (size = 20) => Buffer.concat([Buffer.from("ffd8ffe0", "hex")], size);
const send = (student: TestStudent, sessionId: string, bytes: BlobPart = jpeg()) =>
  uploadPhoto(student, { sessionId, body: new Blob([bytes]).stream() });

test("a photo is for its team and its instructors", async () => {
  const { sessionId, students, instructor } = await makeClass({ students: 3, paired: true });
  const { id } = await send(students[0]!, sessionId);
  for (const reader of [students[1]!, instructor]) {
    expect(await readPhoto(reader, id)).toEqual({
      mediaType: "image/jpeg",
      bytes: new Uint8Array(jpeg()),
    });
  }
  for (const outsider of [students[2]!, await makeUser("instructor")]) {
    await expect(readPhoto(outsider, id)).rejects.toMatchObject({ code: "forbidden" });
  }
});

test("what is no image, too large, too many or too late is refused", async () => {
  const { sessionId, students, advanceTo } = await makeClass();
  const student = students[0]!;
  for (const bytes of ["", '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>']) {
    await expect(send(student, sessionId, bytes)).rejects.toMatchObject({ code: "invalid" });
  }
  await expect(send(student, sessionId, jpeg(MAX_PHOTO_BYTES + 1))).rejects.toMatchObject({
    code: "too_large",
  });
  await send(student, sessionId, jpeg(MAX_PHOTO_BYTES));

  const burst = await Promise.allSettled(
    Array.from({ length: MAX_PHOTOS_PER_TEAM }, () => send(student, sessionId)),
  );
  expect(burst.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { code: "too_many" } },
  ]);

  await advanceTo("closed");
  await expect(send(students[1]!, sessionId)).rejects.toMatchObject({ code: "conflict" });
  expect(await db().upload.count()).toBe(MAX_PHOTOS_PER_TEAM);
});

test("an answer takes its own photos to a new team, and nobody else's", async () => {
  const { sessionId, students } = await makeClass({ students: 3 });
  const [from, to, stranger] = [students[0]!, students[1]!, students[2]!];
  const photos = {
    own: (await send(from, sessionId)).id,
    forged: (await send(stranger, sessionId)).id,
  };
  const moved = await copyPhotos({ ...emptyAnswer(), photos }, from.teamId, to.teamId);
  expect(Object.keys(moved.photos)).toEqual(["own"]);
  expect(await readPhoto(to, moved.photos.own!)).toMatchObject({ mediaType: "image/jpeg" });
});
