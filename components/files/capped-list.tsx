"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";

interface CappedListProps<T> {
  items: T[];
  cap: number;
  children: (shown: T[]) => ReactNode;
}

/** Thousands of rows would stall the page: the rest shows on demand. */
export function CappedList<T>({ items, cap, children }: CappedListProps<T>): ReactNode {
  const [whole, setWhole] = useState(false);
  return (
    <>
      {children(whole ? items : items.slice(0, cap))}
      {items.length > cap && (
        <Button size="sm" className="justify-self-start" onClick={() => setWhole(!whole)}>
          {whole ? "Réduire" : `Tout afficher (${items.length.toLocaleString("fr-FR")})`}
        </Button>
      )}
    </>
  );
}
