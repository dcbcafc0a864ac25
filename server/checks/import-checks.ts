import type { ServerChecks, VisibleChecks } from "@/sandbox/checks";
import type { FullSuite } from "@/sandbox/run-checks";
import type { ChecksBundle } from "./bundle-checks";
import { SERVICES } from "./services";

const suites = new Map<string, Promise<FullSuite>>();

async function defaultExport<Value>(code: string, name: string): Promise<Value> {
  const base64 = Buffer.from(`${code}\n//# sourceURL=${name}`).toString("base64");
  const url = `data:text/javascript;base64,${base64}`;
  return ((await import(/* @vite-ignore */ url)) as { default: Value }).default;
}

async function importSuite({ hash, visible, hidden }: ChecksBundle): Promise<FullSuite> {
  const checks = await defaultExport<VisibleChecks | ServerChecks>(visible, "checks");
  return {
    hash,
    visible: typeof checks === "function" ? await checks(SERVICES) : checks,
    hidden: await defaultExport(hidden, "private/checks"),
    services: SERVICES,
  };
}

export function importChecks(bundle: ChecksBundle): Promise<FullSuite> {
  const suite = suites.get(bundle.hash) ?? importSuite(bundle);
  suites.set(bundle.hash, suite);
  return suite;
}
