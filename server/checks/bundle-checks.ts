import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { build, type BuildFailure, type Plugin } from "esbuild";
import { Refusal } from "@/domain/refusal";
import { singleton } from "@/server/singleton";

/** An exercise's checks as two self-contained modules. */
export interface ChecksBundle {
  /** Changes with either half. */
  hash: string;
  visible: string;
  hidden: string;
}

const VISIBLE_ENTRY = "checks/index.ts";
const HIDDEN_ENTRY = "private/checks/index.ts";

export function hasChecks(exerciseFolder: string): boolean {
  return fs.existsSync(path.join(/* turbopackIgnore: true */ exerciseFolder, VISIBLE_ENTRY));
}

function keepOutPrivate(folder: string): Plugin {
  return {
    name: "keep-out-private",
    setup(bundler) {
      bundler.onLoad({ filter: /private/ }, ({ path: file }) => {
        if (!path.relative(folder, file).split(path.sep).includes("private")) return undefined;
        return { errors: [{ text: "les vérifications visibles n’importent rien de private/" }] };
      });
    },
  };
}

async function bundleOne(
  folder: string,
  entry: string,
  plugins: Plugin[],
): Promise<{ code: string; files: string[] }> {
  try {
    const { outputFiles, metafile } = await build({
      absWorkingDir: folder,
      entryPoints: [`./${entry}`],
      bundle: true,
      write: false,
      metafile: true,
      format: "esm",
      target: "es2023",
      charset: "utf8",
      // No tsconfig.json nearby may change the result: the hash depends on the folder alone.
      tsconfigRaw: {},
      logLevel: "silent",
      plugins,
    });
    const files = Object.keys(metafile.inputs).map((file) =>
      path.join(/* turbopackIgnore: true */ folder, file),
    );
    return { code: outputFiles[0]?.text ?? "", files };
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first) throw error;
    const { file = entry, line = 1 } = first.location ?? {};
    throw new Refusal(
      "invalid",
      `${path.join(/* turbopackIgnore: true */ folder, file)}:${line} : ${first.text}`,
    );
  }
}

const stampOf = (files: string[]): string =>
  files.map((file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();

interface Bundled {
  bundle: ChecksBundle;
  files: string[];
  stamp: string;
}

async function bundleBoth(exerciseFolder: string): Promise<Bundled> {
  const folder = fs.realpathSync(/* turbopackIgnore: true */ exerciseFolder);
  const [visible, hidden] = await Promise.all([
    bundleOne(folder, VISIBLE_ENTRY, [keepOutPrivate(folder)]),
    bundleOne(folder, HIDDEN_ENTRY, []),
  ]);
  const hash = createHash("sha256")
    .update(visible.code)
    .update(hidden.code)
    .digest("hex")
    .slice(0, 16);
  const files = [...new Set([...visible.files, ...hidden.files])];
  return {
    bundle: { hash, visible: visible.code, hidden: hidden.code },
    files,
    stamp: stampOf(files),
  };
}

/** Bundles the checks again whenever one of their files has changed. */
export async function bundleChecks(exerciseFolder: string): Promise<ChecksBundle> {
  const cache = singleton("checksBundles", () => new Map<string, Promise<Bundled>>());
  const known = await cache.get(exerciseFolder)?.catch(() => undefined);
  if (known && known.stamp === stampOf(known.files)) return known.bundle;
  const fresh = bundleBoth(exerciseFolder);
  cache.set(exerciseFolder, fresh);
  return (await fresh).bundle;
}
