import type { ReactNode } from "react";

/** One of several things that a dialog offers. */
export function DialogSection({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="mt-4 grid justify-items-stretch gap-2 border-t pt-3">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </section>
  );
}
