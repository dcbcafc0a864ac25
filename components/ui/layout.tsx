import clsx from "clsx";
import type { ReactNode } from "react";

const WIDTHS = { narrow: "max-w-md", text: "max-w-3xl", wide: "max-w-6xl", full: "" };

export function Page({
  width = "wide",
  children,
}: {
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={clsx("mx-auto grid w-full grid-cols-1 gap-5 px-4 py-6", WIDTHS[width])}>
      {children}
    </div>
  );
}

export function PageHeader({
  title,
  lead,
  children,
}: {
  title: ReactNode;
  lead?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-3">
      <div className="min-w-0">
        <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
        {lead && <p className="mt-1 text-sm text-muted">{lead}</p>}
      </div>
      {children && <div className="flex flex-wrap gap-2 print:hidden">{children}</div>}
    </div>
  );
}

export function Card({
  title,
  actions,
  className,
  children,
}: {
  title?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={clsx("min-w-0 rounded-lg border bg-surface p-4 sm:p-5", className)}>
      {title && (
        <div className="mb-3 flex flex-wrap items-center justify-between gap-2">
          <h2 className="font-semibold">{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

export function EmptyState({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="grid justify-items-center gap-2 rounded-lg border border-dashed px-6 py-10 text-center">
      <p className="font-medium">{title}</p>
      {children && (
        <div className="grid max-w-md justify-items-center gap-3 text-sm text-muted">
          {children}
        </div>
      )}
    </div>
  );
}

/** Styles plain `thead`, `tr`, `th` and `td` children, and scrolls sideways on a phone. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto rounded-lg border bg-surface"
    >
      <table className="w-full text-left text-sm [&_:where(td,th)]:px-3 [&_:where(td,th)]:py-2 [&_tbody_tr]:border-t [&_th]:font-medium [&_thead]:text-[0.8125rem] [&_thead]:text-muted">
        {children}
      </table>
    </section>
  );
}
