import { formatPoints, toHundredths } from "@/domain/grading/points";
import {
  ADVICE,
  problemsOf,
  type CriterionScore,
  type Problem,
  type ReportStatus,
} from "@/domain/reports/report";
import { checksFolder } from "@/server/checks/checks-folder";
import { gradeInFolder } from "@/server/checks/grade-answer";
import { startPool } from "@/server/checks/pool";
import { decodeText } from "@/server/decode-text";
import { readUserFile } from "./read-user-file";

export interface FileResult {
  file: string;
  status: ReportStatus;
  score: number;
  max: number;
  criteria: CriterionScore[];
  /** The wall clock stopped the run twice, so the score is no mark. */
  needsReview: boolean;
  checksHash: string;
  problems: Problem[];
  failures: { criterion: string; title: string; message?: string }[];
}

async function gradeFile(folder: string, file: string, source: string): Promise<FileResult> {
  const { full, needsReview } = await gradeInFolder(folder, source);
  const sum = (key: "score" | "max"): number =>
    full.criteria.reduce((total, criterion) => total + toHundredths(criterion[key]), 0) / 100;
  return {
    file,
    status: full.status,
    score: sum("score"),
    max: sum("max"),
    criteria: full.criteria,
    needsReview,
    checksHash: full.checksHash,
    problems: problemsOf(full),
    failures: full.checks
      .filter(({ passed, criterion }) => !passed && criterion !== ADVICE)
      .map(({ criterion, title, message }) => ({ criterion, title, message })),
  };
}

export async function gradeFiles(exerciseId: string, files: string[]): Promise<FileResult[]> {
  const folder = checksFolder(exerciseId);
  // A worker starts while the checks are bundled. If it cannot, grading says why.
  startPool().catch(() => {});
  const sources = new Map<string, string>();
  for (const file of files) sources.set(file, decodeText(await readUserFile(file)));
  return Promise.all(files.map((file) => gradeFile(folder, file, sources.get(file) ?? "")));
}

const outOf = ({ score, max }: { score: number; max: number }): string =>
  `${formatPoints(toHundredths(score))}/${formatPoints(toHundredths(max))}`;

export function describeResult(result: FileResult): string {
  const failures = new Map(result.failures.map((failure) => [failure.title, failure]));
  const lines = [
    `${result.file} : ${result.needsReview ? "à corriger à la main" : outOf(result)}`,
    result.criteria.map((criterion) => `${criterion.id} ${outOf(criterion)}`).join(", "),
    ...result.problems.map(({ line, message }) => `! ${line ? `ligne ${line} : ` : ""}${message}`),
    ...[...failures.values()].map(({ title, message }) => `✗ ${title}. ${message ?? ""}`),
  ];
  // Messages quote what the answer wrote, which must not drive the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n  ");
}
