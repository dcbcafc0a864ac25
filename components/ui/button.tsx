"use client";

import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { buttonClass, type ButtonLook } from "./button-class";
import { LinkProgress } from "./link-progress";
import { useHydrated } from "./use-hydrated";

export function Button({
  variant,
  size,
  className,
  disabled,
  ...props
}: ButtonLook & ComponentProps<"button">): ReactNode {
  const hydrated = useHydrated();
  return (
    <button
      type="button"
      className={clsx(buttonClass({ variant, size }), disabled && "opacity-55", className)}
      disabled={disabled || !hydrated}
      {...props}
    />
  );
}

/** No prefetch: every page is rendered on demand, and a class would ask for them all at once. */
function PageLink({ children, ...props }: ComponentProps<typeof Link>): ReactNode {
  return (
    <Link prefetch={false} {...props}>
      {children}
      <LinkProgress />
    </Link>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <PageLink className={clsx(buttonClass({ variant, size }), className)} {...props} />;
}

export function TextLink({ className, ...props }: ComponentProps<typeof Link>): ReactNode {
  return (
    <PageLink className={clsx("text-accent underline underline-offset-2", className)} {...props} />
  );
}
