"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { LinkProgress } from "./link-progress";

export interface Tab {
  href: string;
  label: string;
  /** A page outside `href` that belongs to this tab. */
  also?: string;
}

/** On a phone, the row scrolls sideways. */
function reveal(link: HTMLAnchorElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth });
}

/** The current tab is the longest that the page's path starts with. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const path = usePathname();
  const current = tabs
    .filter(({ href, also }) => path === href || path === also || path.startsWith(`${href}/`))
    .toSorted((a, b) => b.href.length - a.href.length)[0];
  return (
    <nav aria-label={label} className="relative -mb-px flex min-w-0 self-stretch overflow-x-auto">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          prefetch={false}
          ref={tab === current ? reveal : undefined}
          aria-current={tab === current ? "page" : undefined}
          className="flex min-h-10 items-center border-b-2 border-transparent px-3 text-sm whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:font-medium aria-[current]:text-ink"
        >
          {tab.label}
          <LinkProgress />
        </Link>
      ))}
    </nav>
  );
}
