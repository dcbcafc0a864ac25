import type { ReactNode } from "react";
import type { Problem } from "@/domain/reports/report";

export function ProblemList({
  problems,
  onGoToLine,
}: {
  problems: Problem[];
  onGoToLine?: (line: number) => void;
}): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul
      aria-label="Erreurs"
      className="grid gap-1 rounded-md bg-bad-soft px-3 py-2 text-sm wrap-anywhere text-bad"
    >
      {problems.map(({ line, message }, index) => (
        <li key={index}>
          {line !== undefined &&
            (onGoToLine ? (
              <button
                type="button"
                className="mr-1.5 min-h-6 font-medium underline underline-offset-2"
                onClick={() => onGoToLine(line)}
              >
                Ligne {line}
              </button>
            ) : (
              <span className="mr-1.5 font-medium">Ligne {line}.</span>
            ))}
          {message}
        </li>
      ))}
    </ul>
  );
}
