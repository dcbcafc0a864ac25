import Link from "next/link";
import type { ReactNode } from "react";

interface SectionLayoutProps {
  sections: { title: string; badges?: ReactNode }[];
  current: number;
  children: ReactNode;
}

/** One part of a module beside the list of them all. The links set `?partie=`. */
export function SectionLayout({ sections, current, children }: SectionLayoutProps): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[15rem_minmax(0,1fr)]">
      <nav
        aria-label="Parties du module"
        className="grid max-h-56 gap-0.5 overflow-y-auto lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] print:hidden"
      >
        {sections.map(({ title, badges }, index) => (
          <Link
            key={index}
            href={`?partie=${index}`}
            prefetch={false}
            aria-current={index === current ? "page" : undefined}
            className="flex flex-wrap items-center gap-x-2 gap-y-1 rounded-md px-3 py-2 text-sm wrap-anywhere -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:font-medium aria-[current]:text-accent"
          >
            {title} {badges}
          </Link>
        ))}
      </nav>
      <div className="grid grid-cols-1 gap-4">{children}</div>
    </div>
  );
}
