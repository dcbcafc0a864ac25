"use client";

import type { ReactNode } from "react";
import { CappedList } from "./capped-list";

/** What the instructor should look at before going on. Nothing when there is none. */
export function Remarks({ title, items }: { title: string; items: string[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <div className="grid gap-2 rounded-md bg-warn-soft px-3 py-2 text-sm">
      <h3 className="font-medium text-warn">{title}</h3>
      <CappedList items={items} cap={20}>
        {(shown) => (
          <ul aria-label={title} className="grid gap-1 wrap-anywhere">
            {shown.map((item, index) => (
              <li key={index}>{item}</li>
            ))}
          </ul>
        )}
      </CappedList>
    </div>
  );
}
