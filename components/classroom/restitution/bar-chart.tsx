import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Chart } from "@/domain/restitution/slides";

const VERDICTS = {
  rewarded: { text: "text-ok", fill: "bg-ok", Icon: Check, label: "attendu" },
  penalised: { text: "text-bad", fill: "bg-bad", Icon: X, label: "pénalisé" },
};

export function BarChart({
  chart: { title, total, bars },
  dense,
}: {
  chart: Chart;
  dense: boolean;
}): ReactNode {
  const judged = bars.some(({ verdict }) => verdict);
  return (
    <section
      aria-label={title}
      className={clsx(
        "row-span-2 grid grid-cols-1 grid-rows-subgrid gap-2 rounded-xl border bg-surface",
        dense ? "px-3.5 py-3" : "p-5",
      )}
    >
      <h2 className={clsx("leading-snug font-semibold", !dense && "text-lg")}>{title}</h2>
      <ul className={clsx("grid content-start", dense ? "gap-1.5" : "gap-4 text-lg")}>
        {bars.map(({ id, label, count, verdict }) => {
          const look = verdict && VERDICTS[verdict];
          return (
            <li key={id}>
              <p
                className={clsx(
                  "flex items-end justify-between gap-3 leading-snug",
                  look && `font-semibold ${look.text}`,
                )}
              >
                <span>
                  {label}
                  {look && (
                    <span className="ml-2 text-[0.75em] whitespace-nowrap">
                      <look.Icon className="inline size-[1.1em] stroke-3" /> {look.label}
                    </span>
                  )}
                </span>
                <span className="font-semibold tabular-nums">
                  {count}
                  <span className="text-[0.75em] font-normal text-muted">/{total}</span>
                </span>
              </p>
              <div
                aria-hidden
                className={clsx("mt-1 overflow-hidden rounded bg-sunken", dense ? "h-2" : "h-3.5")}
              >
                <div
                  className={clsx("h-full", look?.fill ?? (judged ? "bg-field" : "bg-accent"))}
                  style={{ width: `${(100 * count) / total}%` }}
                />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
