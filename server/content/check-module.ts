import path from "node:path";
import { rubricFileSchema } from "@/domain/content/files";
import type { PublicExercise } from "@/domain/content/module";
import { formatPoints, toHundredths } from "@/domain/grading/points";
import { isRefusal } from "@/domain/refusal";
import type { ScoredReport } from "@/domain/reports/report";
import { gradeInFolder } from "@/server/checks/grade-answer";
import { ContentFiles, type Fault } from "./content-files";
import { EXERCISE_FILE, foldersHolding, MODULE_FILE } from "./directories";
import { readModule, RUBRIC_FILE, SOLUTION_FILE, STARTER_FILE } from "./read-module";

export interface ModuleCheck {
  module: string;
  faults: Fault[];
  /** The checked points of each code exercise. */
  proofs: { exercise: string; solution: number; starter: number; max: number }[];
}

/** Reads a module, then grades each code exercise's reference solution and starter. */
export async function checkModule(folder: string): Promise<ModuleCheck> {
  const { content, faults } = readModule(folder);
  const check: ModuleCheck = { module: path.basename(folder), faults, proofs: [] };
  if (!content) return check;

  const files = new ContentFiles(folder, faults);
  const { exercises } = content.public;
  for (const id of foldersHolding(EXERCISE_FILE, folder).map((found) => path.basename(found))) {
    if (!exercises.some((exercise) => exercise.id === id)) {
      files.fault(MODULE_FILE, `le dossier « ${id} » manque dans la liste exercises`);
    }
  }
  for (const exercise of exercises.filter(({ code }) => code)) {
    const own = files.within(exercise.id);
    try {
      check.proofs.push(await prove(own, exercise));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const [, file, line, message] = /^(.+):(\d+)\s: (.*)/s.exec(error.message) ?? [];
      if (file && message) faults.push({ file, line: Number(line), message });
      else own.fault("checks/index.ts", error.message);
    }
  }
  return check;
}

const scoreOf = ({ criteria }: ScoredReport, key: "score" | "max"): number =>
  criteria.reduce((total, criterion) => total + toHundredths(criterion[key]), 0);

async function prove(
  files: ContentFiles,
  { id }: PublicExercise,
): Promise<ModuleCheck["proofs"][number]> {
  const grade = async (file: string): Promise<ScoredReport> => {
    const { full } = await gradeInFolder(files.folder, files.text(file));
    const [problem] = full.problems;
    if (full.status !== "graded")
      files.fault(file, problem?.message ?? "une limite est dépassée", problem?.line);
    return full;
  };
  const solution = await grade(SOLUTION_FILE);
  const starter = await grade(STARTER_FILE);

  const max = scoreOf(solution, "max");
  if (solution.status === "graded" && scoreOf(solution, "score") < max) {
    const failed = solution.checks.filter((check) => !check.passed).map((check) => check.id);
    files.fault(
      SOLUTION_FILE,
      `obtient ${formatPoints(scoreOf(solution, "score"))} sur ${formatPoints(max)} (en échec : ${failed.join(", ")})`,
    );
  }
  if (scoreOf(starter, "score") > 0) {
    files.fault(STARTER_FILE, `obtient ${formatPoints(scoreOf(starter, "score"))} au lieu de 0`);
  }
  compareMaxima(files, solution);
  return {
    exercise: id,
    solution: scoreOf(solution, "score") / 100,
    starter: scoreOf(starter, "score") / 100,
    max: max / 100,
  };
}

function compareMaxima(files: ContentFiles, { criteria }: ScoredReport): void {
  const rubric = files.yaml(RUBRIC_FILE, rubricFileSchema)!;
  const unused = new Map(criteria.map(({ id, max }) => [id, toHundredths(max)]));
  for (const [index, { checked }] of rubric.value.parts.entries()) {
    if (!checked) continue;
    const awarded = unused.get(checked.criterion);
    unused.delete(checked.criterion);
    if (awarded === undefined) {
      rubric.fault(
        ["parts", index, "checked", "criterion"],
        `« ${checked.criterion} » est inconnu des vérifications, ou déjà compté`,
      );
    } else if (awarded !== checked.max) {
      rubric.fault(
        ["parts", index, "checked", "max"],
        `les vérifications donnent ${formatPoints(awarded)} au plus, et non ${formatPoints(checked.max)}`,
      );
    }
  }
  for (const [id, max] of unused) {
    if (max > 0) rubric.fault(["parts"], `aucune partie ne compte le critère vérifié « ${id} »`);
  }
}
