import clsx from "clsx";

export interface ButtonLook {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  size?: "sm" | "md" | "lg";
}

const VARIANTS = {
  primary: "border-transparent bg-accent text-on-accent hover:brightness-110",
  secondary: "bg-surface text-ink hover:bg-sunken",
  quiet: "border-transparent text-muted hover:bg-sunken hover:text-ink",
  danger: "bg-surface text-bad hover:bg-bad-soft",
};
const SIZES = {
  sm: "min-h-7 px-2.5 text-[0.8125rem]",
  md: "min-h-9 px-3.5 text-sm",
  lg: "min-h-11 px-5 text-base",
};

/** Also for a plain `<a>`, which a download needs. */
export function buttonClass({ variant = "secondary", size = "md" }: ButtonLook = {}): string {
  return clsx(
    "inline-flex items-center justify-center gap-1.5 rounded-md border font-medium aria-disabled:opacity-55 [&_svg]:size-4 [&_svg]:shrink-0",
    VARIANTS[variant],
    SIZES[size],
  );
}
