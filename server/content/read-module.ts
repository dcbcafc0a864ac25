import path from "node:path";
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
  const exercises = file.value.exercises.flatMap((id) => readExercise(files.within(id)) ?? []);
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
  const rubric = files.yaml("private/rubric.yaml", rubricFileSchema);
  const statement = files.text("statement.md");
  const corrige = files.text("private/corrige.md");
  if (!file || !rubric) return undefined;
  const { title, minutes, parts, code } = file.value;
  return {
    public: {
      id: path.basename(files.folder),
      title,
      minutes,
      statement,
      parts,
      code: code && {
        starter: files.text("starter.ts"),
        typings: readTypings(files, code.typings),
        runsIn: code.runsIn,
      },
    },
    private: {
      corrige,
      rubric: rubric.value,
      solution: code && files.text("private/solution.ts"),
    },
  };
}

function readTypings(files: ContentFiles, paths: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(paths).map(([name, file]) => [name, files.text(file)]));
}
