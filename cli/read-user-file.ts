import fs from "node:fs/promises";
import { Refusal } from "@/domain/refusal";
import { userPath } from "./user-path";

export async function readUserFile(typed: string): Promise<Buffer> {
  try {
    return await fs.readFile(userPath(typed));
  } catch {
    throw new Refusal("invalid", `Le fichier « ${typed} » est introuvable ou illisible.`);
  }
}
