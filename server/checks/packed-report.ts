import { deflateSync, inflateSync } from "node:zlib";
import type { Report } from "@/domain/reports/report";

/** A report and its timelines weigh over 100 kB as JSON, and a class stores several for each team. */
export function packReport(report: Report): Uint8Array<ArrayBuffer> {
  return new Uint8Array(deflateSync(JSON.stringify(report), { level: 1 }));
}

export function unpackReport(packed: Uint8Array): Report {
  return JSON.parse(inflateSync(packed).toString()) as Report;
}
