import { type ReactNode, useEffect, useRef } from "react";

/** Opens on the section whose heading starts like the part's title, when the corrigé has one. */
export function CorrigeDrawer({
  partTitle,
  children,
}: {
  partTitle?: string;
  children: ReactNode;
}): ReactNode {
  const drawer = useRef<HTMLElement>(null);
  useEffect(() => {
    const name = partTitle?.split(":")[0]?.trim().toLowerCase();
    const headings = [
      ...(drawer.current?.querySelectorAll<HTMLElement>(":is(h2, h3):not(details *)") ?? []),
    ];
    const heading = name
      ? headings.find(({ textContent }) => textContent.toLowerCase().includes(name))
      : undefined;
    if (heading) drawer.current?.scrollTo({ top: heading.offsetTop - 32 });
  }, [partTitle]);
  return (
    <section
      ref={drawer}
      aria-label="Corrigé"
      tabIndex={0}
      className="relative max-h-96 shrink-0 overflow-y-auto border-t bg-surface p-4 -outline-offset-2 [--prose-size:0.875rem] lg:h-2/5 lg:max-h-none"
    >
      <p
        aria-hidden
        className="sticky -top-4 z-10 -mx-4 -mt-4 mb-3 bg-accent-soft px-4 py-0.5 text-xs font-semibold text-accent"
      >
        Corrigé
      </p>
      {children}
    </section>
  );
}
