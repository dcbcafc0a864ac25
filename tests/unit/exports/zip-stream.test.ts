import { expect, test } from "vitest";
import { MAX_ZIP_BYTES, zipStream } from "@/server/exports/zip-stream";

test("an archive stops before its offsets would wrap around", async () => {
  const bytes = new Uint8Array(MAX_ZIP_BYTES / 100);
  async function* entries() {
    for (let count = 0; count <= 100; count++) yield { name: `${count}`, bytes, crc: 0, size: 0 };
  }
  let written = 0;
  const write = async () => {
    for await (const chunk of zipStream(entries())) written += chunk.length;
  };
  await expect(write()).rejects.toMatchObject({ code: "too_large" });
  expect(written).toBeGreaterThan(MAX_ZIP_BYTES);
  expect(written).toBeLessThan(2 ** 32);
});
