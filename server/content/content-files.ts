import fs from "node:fs";
import path from "node:path";
import { isNode, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import type { Report } from "@/domain/content/consistency";
import { decodeText } from "../decode-text";

export interface Fault {
  file: string;
  line: number;
  message: string;
}

export interface YamlFile<T> {
  value: T;
  /** Records a fault at the line of the value that these keys lead to. */
  fault: Report;
}

const inFrench = z.locales.fr().localeError;

export function describeFault({ file, line, message }: Fault): string {
  return `${file}:${line}: ${message}`;
}

/** Reads the files of one folder, and adds what is wrong with them to `faults` instead of stopping. */
export class ContentFiles {
  constructor(
    readonly folder: string,
    readonly faults: Fault[],
  ) {}

  within(name: string): ContentFiles {
    return new ContentFiles(this.pathOf(name), this.faults);
  }

  pathOf(name: string): string {
    return path.join(/* turbopackIgnore: true */ this.folder, name);
  }

  fault(name: string, message: string, line = 1): void {
    this.faults.push({ file: this.pathOf(name), line, message });
  }

  text(name: string): string {
    if (!fs.statSync(this.pathOf(name), { throwIfNoEntry: false })?.isFile()) {
      this.fault(name, "fichier introuvable");
      return "";
    }
    const text = decodeText(fs.readFileSync(this.pathOf(name))).replace(/\r\n?/g, "\n");
    if (!text.trim()) this.fault(name, "fichier vide");
    return text;
  }

  yaml<T>(name: string, schema: z.ZodType<T>): YamlFile<T> | undefined {
    const source = this.text(name);
    if (!source.trim()) return undefined;
    const lineCounter = new LineCounter();
    const document = parseDocument(source, { lineCounter, prettyErrors: false });
    const faultAt = (offset: number, message: string): void =>
      this.fault(name, message, lineCounter.linePos(offset).line);

    const [syntaxError] = document.errors;
    if (syntaxError) {
      faultAt(syntaxError.pos[0], `YAML illisible (${syntaxError.message})`);
      return undefined;
    }

    const fault = (keys: PropertyKey[], message: string): void => {
      // A missing key has no line of its own: point at the nearest value that exists.
      const nearest = keys.map((_, cut) => document.getIn(keys.slice(0, keys.length - cut), true));
      const where = keys.length > 0 ? `${z.core.toDotPath(keys)} : ` : "";
      faultAt(nearest.find(isNode)?.range?.[0] ?? 0, where + message);
    };
    const parsed = schema.safeParse(document.toJS(), { error: inFrench });
    if (parsed.success) return { value: parsed.data, fault };
    for (const issue of parsed.error.issues) {
      const unknownKey = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
      fault([...issue.path, ...unknownKey], issue.message);
    }
    return undefined;
  }
}
