import fs from "node:fs";
import { pipeline } from "node:stream/promises";
import { Refusal } from "@/domain/refusal";
import type { Download } from "@/server/exports/download";
import { userPath } from "./user-path";

/** Whole or absent, readable by its owner alone, and never over another file unasked. */
export async function writeUserFile(
  typed: string,
  content: Download["content"],
  force = false,
): Promise<string> {
  const file = userPath(typed);
  if (!force && fs.existsSync(file)) {
    throw new Refusal("conflict", `« ${file} » existe déjà. Ajoutez --force pour le remplacer.`);
  }
  const partial = `${file}.${process.pid}.partiel`;
  try {
    await pipeline(content, fs.createWriteStream(partial, { mode: 0o600, flush: true }));
    fs.renameSync(partial, file);
    return file;
  } catch (error) {
    fs.rmSync(partial, { force: true });
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall || !["open", "write", "fsync", "rename"].includes(syscall)) throw error;
    const cause =
      code === "ENOSPC" ? "le disque est plein" : `vérifiez le dossier et ses droits (${code})`;
    throw new Refusal("invalid", `Impossible d’écrire « ${file} » : ${cause}.`);
  }
}
