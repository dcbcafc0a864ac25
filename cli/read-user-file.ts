import fs from "node:fs/promises";
import { Refusal } from "@/domain/refusal";
import { userPath } from "./user-path";

function unreadable(typed: string): never {
  throw new Refusal("invalid", `Le fichier « ${typed} » est introuvable ou illisible.`);
}

export function readUserFile(typed: string): Promise<Buffer> {
  return fs.readFile(userPath(typed)).catch(() => unreadable(typed));
}

/** For a file that may not fit in memory. */
export function openUserFile(typed: string): Promise<fs.FileHandle> {
  return fs.open(userPath(typed)).catch(() => unreadable(typed));
}
