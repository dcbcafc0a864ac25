import type { ReactNode } from "react";
import type { RateGroup } from "@/domain/grading/statistics";
import { Bar } from "./bar";

const percent = new Intl.NumberFormat("fr-FR", { style: "percent" });

export function SuccessRates({ groups }: { groups: RateGroup[] }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4 text-sm">
      {groups.map(({ title, rates }, index) => (
        <section key={index}>
          <h3 className="mb-1 font-medium">{title}</h3>
          <ul className="grid gap-1.5">
            {rates.map(({ id, label, penalty, count, outOf }) => (
              <li
                key={id}
                className="grid grid-cols-[1fr_7.5rem] items-center gap-x-3 sm:grid-cols-[1fr_6rem_7.5rem]"
              >
                <span className="wrap-anywhere max-sm:col-span-2">
                  {penalty && <span className="text-bad">Pénalité · </span>}
                  {label}
                </span>
                <Bar share={outOf && count / outOf} bad={penalty} />
                <span className="text-right whitespace-nowrap text-muted tabular-nums">
                  {outOf === 0 ? (
                    "Pas corrigé"
                  ) : (
                    <>
                      <b className="font-medium text-ink">{percent.format(count / outOf)}</b> (
                      {count}/{outOf})
                    </>
                  )}
                </span>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
