import type { ReactNode } from "react";
import { formatPoints } from "@/domain/grading/points";
import { BIN_WIDTH, type Distribution } from "@/domain/grading/statistics";
import { counted } from "@/domain/plural";

export function Histogram({
  label,
  distribution,
}: {
  label: string;
  distribution: Distribution | null;
}): ReactNode {
  if (!distribution) return <p className="text-sm text-muted">Aucune note pour l’instant.</p>;
  const { bins, count, mean, median } = distribution;
  const tallest = Math.max(...bins);
  return (
    <figure className="grid content-start gap-3">
      <figcaption className="text-sm text-muted">
        Moyenne <b className="text-ink">{formatPoints(mean)}</b>, médiane{" "}
        <b className="text-ink">{formatPoints(median)}</b>, sur {counted(count, "note")}
      </figcaption>
      <ol aria-label={label} className="mx-2 flex gap-0.5 text-xs tabular-nums">
        {bins.map((size, index) => {
          const [from, to] = [
            formatPoints(index * BIN_WIDTH),
            formatPoints((index + 1) * BIN_WIDTH),
          ];
          const last = index === bins.length - 1;
          return (
            <li key={from} className="relative min-w-0 flex-1">
              <span className="sr-only">
                De {from} à {last ? to : `moins de ${to}`}&nbsp;: {counted(size, "note")}
              </span>
              <div aria-hidden>
                <div className="flex h-28 flex-col justify-end border-b border-field text-center">
                  {size > 0 && size}
                  <div
                    className="shrink-0 rounded-t-sm bg-accent"
                    style={{ height: `${(size / tallest) * 82}%` }}
                  />
                </div>
                <div className="flex justify-between text-muted">
                  <span className="-translate-x-1/2">{from}</span>
                  {last && <span className="translate-x-1/2">{to}</span>}
                </div>
              </div>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}
