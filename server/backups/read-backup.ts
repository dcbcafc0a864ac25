import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { Refusal } from "@/domain/refusal";
import { FORMAT_VERSION, type Header, headerSchema, stampSchema } from "./format";

export interface Backup {
  header: Header;
  /** The lines after the header. */
  lines: AsyncIterable<unknown>;
}

export function damaged(): Refusal {
  return new Refusal(
    "invalid",
    "Ce fichier n’est pas une sauvegarde de Pupitre, ou il est tronqué ou abîmé : rien n’a été modifié.",
  );
}

async function* linesOf(source: Readable): AsyncGenerator<unknown> {
  const text = pipeline(source, createGunzip({ chunkSize: 1 << 18 }), () => {}).setEncoding("utf8");
  let unfinished = "";
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const pieces = chunk.split("\n");
      pieces[0] = unfinished + pieces[0];
      unfinished = pieces.pop() ?? "";
      for (const line of pieces) yield JSON.parse(line);
    }
  } catch {
    throw damaged();
  }
}

export async function readBackup(source: Readable): Promise<Backup> {
  const lines = linesOf(source);
  const stamp = stampSchema.safeParse((await lines.next()).value).data;
  if (stamp && stamp.version > FORMAT_VERSION) {
    throw new Refusal(
      "conflict",
      `Cette sauvegarde vient d’une version plus récente de Pupitre (format ${stamp.version}). Mettez Pupitre à jour : rien n’a été modifié.`,
    );
  }
  const header = headerSchema.safeParse(stamp).data;
  if (!header) throw damaged();
  return { header, lines };
}
