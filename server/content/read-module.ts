import fs from "node:fs";
import path from "node:path";
import { checkForm, checkRubric, reportRepeats } from "@/domain/content/consistency";
import { identifier } from "@/domain/content/fields";
import { exerciseFileSchema, moduleFileSchema, rubricFileSchema } from "@/domain/content/files";
import type { ModuleFile } from "@/domain/content/files";
import type {
  Lesson,
  ModuleContent,
  PrivateExercise,
  PublicExercise,
} from "@/domain/content/module";
import { ContentFiles, type Fault } from "./content-files";
import { EXERCISE_FILE, MODULE_FILE } from "./directories";

export const RUBRIC_FILE = "private/rubric.yaml";
export const STARTER_FILE = "starter.ts";
export const SOLUTION_FILE = "private/solution.ts";

/** A module with any fault has no content: half a module is never taught. */
export function readModule(folder: string): { content?: ModuleContent; faults: Fault[] } {
  const files = new ContentFiles(folder, []);
  const content = readContent(files);
  return files.faults.length > 0 ? { faults: files.faults } : { content, faults: [] };
}

function readContent(files: ContentFiles): ModuleContent | undefined {
  const file = files.yaml(MODULE_FILE, moduleFileSchema);
  if (!file) return undefined;
  const { title, minutes, credit, lesson } = file.value;
  if (!identifier.safeParse(path.basename(files.folder)).success) {
    file.fault([], "nommez le dossier du module en minuscules, sans espace ni accent");
  }
  reportRepeats(
    file.value.exercises.map((id, index) => [["exercises", index], id]),
    file.fault,
  );
  reportRepeats(
    lesson?.steps.map(({ id }, index) => [["lesson", "steps", index], id]) ?? [],
    file.fault,
  );
  const exercises = file.value.exercises.flatMap((id, index) => {
    if (fs.existsSync(files.pathOf(id))) return readExercise(files.within(id)) ?? [];
    file.fault(["exercises", index], `le dossier « ${id} » n’existe pas`);
    return [];
  });
  return {
    public: {
      id: path.basename(files.folder),
      title,
      minutes,
      credit,
      intro: files.text("intro.md"),
      lesson: lesson && readLesson(files, lesson),
      exercises: exercises.map((exercise) => exercise.public),
    },
    private: {
      exercises: Object.fromEntries(
        exercises.map((exercise) => [exercise.public.id, exercise.private]),
      ),
    },
  };
}

function readLesson(files: ContentFiles, lesson: NonNullable<ModuleFile["lesson"]>): Lesson {
  return {
    typings: readTypings(files, lesson.typings),
    steps: lesson.steps.map((step) => ({
      ...step,
      text: files.text(`lesson/${step.id}.md`),
      code: files.text(`lesson/${step.id}.ts`),
    })),
  };
}

function readExercise(
  files: ContentFiles,
): { public: PublicExercise; private: PrivateExercise } | undefined {
  const file = files.yaml(EXERCISE_FILE, exerciseFileSchema);
  const rubric = files.yaml(RUBRIC_FILE, rubricFileSchema);
  const statement = files.text("statement.md");
  const corrige = files.text("private/corrige.md");
  if (!file || !rubric) return undefined;
  const { title, minutes, parts, code } = file.value;
  checkForm(parts, file.fault);
  checkRubric(rubric.value, file.value, rubric.fault);
  return {
    public: {
      id: path.basename(files.folder),
      title,
      minutes,
      statement,
      parts,
      code: code && {
        starter: files.text(STARTER_FILE),
        typings: readTypings(files, code.typings),
        runsIn: code.runsIn,
      },
    },
    private: {
      corrige,
      rubric: rubric.value,
      solution: code && files.text(SOLUTION_FILE),
    },
  };
}

function readTypings(files: ContentFiles, paths: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(paths).map(([name, file]) => [name, files.text(file)]));
}
