import { useEffect, useMemo, useRef, useState } from "react";
import type { ActionResult } from "@/domain/action-result";
import type { CodeSetup } from "@/domain/content/module";
import type { Report } from "@/domain/reports/report";
import type { PlaygroundSettings } from "@/domain/reports/timeline";
import { BrowserRunner } from "./browser-runner";
import { fetchJson } from "./fetch-json";

const NOT_LOADED: ActionResult<never> = {
  ok: false,
  code: "failed",
  message: "Le bac à sable n’a pas pu être chargé. Vérifiez votre connexion, puis réessayez.",
};

interface RunState {
  report: Report | null;
  /** The code that `report` speaks of: once the editor holds another, the report is stale. */
  source: string | null;
  running: boolean;
  error: string | null;
}

export interface CodeRunner extends RunState {
  run: (source: string) => Promise<Report | null>;
  /** Absent when the exercise has no playground. */
  play?: (source: string, settings: PlaygroundSettings) => Promise<ActionResult<Report>>;
}

const IDLE: RunState = { report: null, source: null, running: false, error: null };

function inBrowser(
  runner: BrowserRunner,
  source: string,
  settings?: PlaygroundSettings,
): Promise<ActionResult<Report>> {
  return runner.run(source, settings).then(
    (data) => ({ ok: true, data }),
    () => NOT_LOADED,
  );
}

/** « Exécuter ». The sandbox loads as soon as this is mounted. Mount it under the exercise's `key`. */
export function useCodeRunner({
  sessionId,
  exerciseId,
  runsIn,
}: {
  sessionId: string;
  exerciseId: string;
  runsIn: CodeSetup["runsIn"];
}): CodeRunner {
  const path = `/api/sessions/${sessionId}/checks/${exerciseId}`;
  const runner = useMemo(
    () => (runsIn === "browser" ? new BrowserRunner(path) : null),
    [path, runsIn],
  );
  const [state, setState] = useState(IDLE);
  const [hasPlayground, setHasPlayground] = useState(false);
  const busy = useRef(false);

  useEffect(() => {
    if (!runner) return;
    void inBrowser(runner, "").then(() => setHasPlayground(runner.hasPlayground));
    return () => runner.close();
  }, [runner]);

  async function run(source: string): Promise<Report | null> {
    if (busy.current) return null;
    busy.current = true;
    setState((before) => ({ ...before, running: true, error: null }));
    const result = await (runner
      ? inBrowser(runner, source)
      : fetchJson<Report>(path, { method: "POST", body: source }));
    busy.current = false;
    setHasPlayground(runner?.hasPlayground ?? false);
    setState((before) =>
      result.ok
        ? { ...IDLE, report: result.data, source }
        : { ...before, running: false, error: result.message },
    );
    return result.ok ? result.data : null;
  }

  const play: CodeRunner["play"] =
    runner && hasPlayground ? (source, settings) => inBrowser(runner, source, settings) : undefined;
  return { ...state, run, play };
}
