import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { packageRoot } from "@/server/package-root";
import { EXERCISE } from "@/tests/fixtures/resilience/corpus";

/** Has a process report the CPU time of all its threads as it exits. */
const CPU_PROBE = `process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  require("node:fs").writeSync(3, String((user + system) / 1000));
});`;

export interface Graded {
  score: number;
  cpuMs: number;
}

export interface Rivals {
  emptyNode: () => number;
  freshNode: (source: string) => Graded;
  tscThenNode: (source: string) => Graded;
}

/** Graders that start a process for each answer. Each is bundled, so that it loads as fast as it can. */
export async function prepareRivals(): Promise<Rivals> {
  const cwd = path.join(packageRoot(), "generated", "bench-grader");
  const write = (name: string, text: string): void => fs.writeFileSync(path.join(cwd, name), text);
  await build({
    absWorkingDir: packageRoot(),
    entryPoints: { grader: "bench/grader/process-grader.ts", sucrase: "sucrase" },
    outdir: cwd,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    minify: true,
    platform: "node",
  });
  write("cpu.cjs", CPU_PROBE);
  write("empty.cjs", "");
  write("atelier.d.ts", fs.readFileSync(path.join(EXERCISE, "atelier.d.ts"), "utf8"));
  const compilerOptions = {
    target: "es2022",
    module: "commonjs",
    baseUrl: ".",
    types: [],
    skipLibCheck: true,
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["answer.ts"] }));
  write("package.json", "{}");
  const tsc = path.join(packageRoot(), "node_modules/typescript-5/lib/tsc.js");

  function node(...args: string[]): Graded {
    const { output } = spawnSync(process.execPath, ["-r", "./cpu.cjs", ...args], {
      cwd,
      stdio: ["ignore", "pipe", "inherit", "pipe"],
      encoding: "utf8",
    });
    return { score: parseFloat(output[1] ?? ""), cpuMs: Number(output[3]) };
  }

  return {
    emptyNode: () => node("empty.cjs").cpuMs,
    freshNode(source) {
      write("answer.ts", source);
      return node("grader.cjs", "answer.ts");
    },
    tscThenNode(source) {
      write("answer.ts", source);
      const compiling = node(tsc).cpuMs;
      const { score, cpuMs } = node("grader.cjs", "answer.js");
      return { score, cpuMs: compiling + cpuMs };
    },
  };
}
