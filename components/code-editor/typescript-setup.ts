import type * as Monaco from "@/components/bundles/monaco";
import type { CodeSetup } from "@/domain/content/module";

// What the sandbox adds to the language. The DOM's library would offer much that is not there.
const SANDBOX_GLOBALS = `
declare const console: Record<"log" | "info" | "warn" | "error" | "debug", (...values: unknown[]) => void> & {
  table(rows: unknown, columns?: string[]): void;
};
declare function setTimeout<A extends unknown[]>(callback: (...args: A) => void, ms?: number, ...args: A): number;
declare function setTimeout(callback: (value?: any) => void, ms?: number): number;
declare function setInterval(callback: () => void, ms?: number): number;
declare function clearTimeout(timer: number | undefined): void;
declare function clearInterval(timer: number | undefined): void;
declare function queueMicrotask(callback: () => void): void;
declare function structuredClone<T>(value: T): T;
declare const performance: { now(): number };
declare const crypto: { randomUUID(): string };
`;

/** TypeScript's `ModuleDetectionKind.Force`: top-level `await` works, and two editors share no scope. */
const EVERY_FILE_IS_A_MODULE = 3;

export function configureTypeScript({ typescript }: typeof Monaco): void {
  typescript.typescriptDefaults.setCompilerOptions({
    target: typescript.ScriptTarget.ESNext,
    module: typescript.ModuleKind.ESNext,
    moduleResolution: typescript.ModuleResolutionKind.NodeJs,
    moduleDetection: EVERY_FILE_IS_A_MODULE,
    lib: ["lib.es2024.d.ts"],
    strict: true,
    allowNonTsExtensions: true,
  });
}

let declared: string | undefined;

/** The modules that code may import. Every editor of a page shares them. */
export function declareModules({ typescript }: typeof Monaco, typings: CodeSetup["typings"]): void {
  if (declared === JSON.stringify(typings)) return;
  declared = JSON.stringify(typings);
  typescript.typescriptDefaults.setExtraLibs([
    { filePath: "file:///sandbox.d.ts", content: SANDBOX_GLOBALS },
    ...Object.entries(typings).map(([name, content]) => ({
      filePath: `file:///node_modules/${name}/index.d.ts`,
      content,
    })),
  ]);
}
