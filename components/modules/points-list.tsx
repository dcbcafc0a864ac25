import type { ReactNode } from "react";
import { formatPoints } from "@/domain/grading/points";
import type { Hundredths } from "@/domain/grading/rubric";

export function PointsList({
  items,
}: {
  items: { label: string; points: Hundredths }[];
}): ReactNode {
  return (
    <ul className="divide-y text-sm">
      {items.map(({ label, points }, index) => (
        <li key={index} className="flex justify-between gap-4 py-1.5">
          <span className="min-w-0 wrap-anywhere">{label}</span>
          <span className="tabular-nums">{formatPoints(points)}</span>
        </li>
      ))}
    </ul>
  );
}
