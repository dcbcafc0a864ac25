import type { ReactNode } from "react";
import type { ConsoleLine } from "@/domain/reports/report";

const COLOURS = { log: "", warn: "text-warn", error: "text-bad" };

export function ConsoleView({
  lines,
  label = "Console",
}: {
  lines: ConsoleLine[];
  label?: string;
}): ReactNode {
  return (
    <section
      aria-label={label}
      tabIndex={0}
      className="max-h-72 overflow-auto rounded-md bg-sunken px-3 py-2"
    >
      <pre className="font-mono text-xs leading-relaxed">
        {lines.map(({ level, text }, index) => (
          <span key={index} className={`block min-h-lh ${COLOURS[level]}`}>
            {text}
          </span>
        ))}
      </pre>
    </section>
  );
}
