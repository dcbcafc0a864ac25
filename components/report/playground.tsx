"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import type { ActionResult } from "@/domain/action-result";
import { problemsOf, type Report } from "@/domain/reports/report";
import { ProblemList } from "./problem-list";
import { TraceView } from "./trace-view";
import type { CodeRunner } from "./use-code-runner";

/** Twenty missions on faults that the student chooses. Shows nothing if the exercise has no playground. */
export function Playground({
  runner: { play },
  getSource,
}: {
  runner: CodeRunner;
  getSource: () => string;
}): ReactNode {
  const [result, setResult] = useState<ActionResult<Report>>();
  const [running, setRunning] = useState(false);
  if (!play) return null;

  const launch = async (form: FormData): Promise<void> => {
    const number = (name: string): number => Number(form.get(name));
    setRunning(true);
    const from = number("from");
    setResult(
      await play(getSource(), {
        failureRate: number("rate") / 100,
        outage: [from, from + number("length")],
        seed: number("seed"),
      }),
    );
    setRunning(false);
  };

  return (
    <div className="@container grid grid-cols-1 gap-3 text-sm">
      <p className="text-muted">
        Une mission part toutes les 5&nbsp;s. L’enrichisseur échoue au hasard, et à coup sûr pendant
        la panne. Rien n’est noté ici.
      </p>
      <form
        className="grid grid-cols-2 items-end gap-3 @xl:grid-cols-4"
        onSubmit={(event) => {
          event.preventDefault();
          if (!running) void launch(new FormData(event.currentTarget));
        }}
      >
        <TextField
          label="Taux d’échec (%)"
          name="rate"
          type="number"
          min={0}
          max={100}
          defaultValue={40}
          required
        />
        <TextField
          label="Graine du hasard"
          name="seed"
          type="number"
          min={0}
          max={999_999}
          defaultValue={1}
          required
        />
        <TextField
          label="Début de la panne (s)"
          name="from"
          type="number"
          min={0}
          max={100}
          defaultValue={20}
          required
        />
        <TextField
          label="Durée de la panne (s)"
          name="length"
          type="number"
          min={0}
          max={200}
          defaultValue={30}
          required
        />
        <Button type="submit" aria-disabled={running} className="col-span-full justify-self-start">
          Lancer 20 missions
        </Button>
      </form>
      {result?.ok === false && <Notice tone="bad">{result.message}</Notice>}
      {result?.ok && (
        <>
          <ProblemList problems={problemsOf(result.data)} />
          <TraceView trace={result.data.scenarios[0]?.trace} />
        </>
      )}
    </div>
  );
}
