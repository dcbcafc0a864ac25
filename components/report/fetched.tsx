"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { ActionResult } from "@/domain/action-result";
import { fetchJson } from "./fetch-json";

const AGAIN_MS = 1500;

/** Loads `path`, and asks again for as long as the answer is null. */
export function Fetched<Data>({
  path,
  waiting,
  children,
}: {
  path: string;
  waiting: string;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const [loaded, setLoaded] = useState<{ path: string; result: ActionResult<Data | null> }>();
  const [tries, setTries] = useState(0);

  useEffect(() => {
    let isCurrent = true;
    let again: ReturnType<typeof setTimeout> | undefined;
    void fetchJson<Data | null>(path).then((result) => {
      if (!isCurrent) return;
      setLoaded({ path, result });
      if (result.ok && result.data === null)
        again = setTimeout(() => setTries(tries + 1), AGAIN_MS);
    });
    return () => {
      isCurrent = false;
      clearTimeout(again);
    };
  }, [path, tries]);

  const result = loaded?.path === path ? loaded.result : undefined;
  if (result?.ok === false) {
    return (
      <Notice tone="bad" className="flex flex-wrap items-center justify-between gap-2">
        {result.message}
        <Button size="sm" onClick={() => setTries(tries + 1)}>
          Réessayer
        </Button>
      </Notice>
    );
  }
  return result?.data ? children(result.data) : <Notice tone="neutral">{waiting}</Notice>;
}
