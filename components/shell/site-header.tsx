import Link from "next/link";
import type { ReactNode } from "react";
import { type Actor, fullName, type Role } from "@/domain/accounts";
import { type Tab, Tabs } from "../ui/tabs";
import { SignOutButton } from "./sign-out-button";

const TEACHING: Tab[] = [
  { href: "/seances", label: "Séances" },
  { href: "/modules", label: "Modules" },
];
const SECTIONS: Record<Role, Tab[]> = {
  student: [],
  instructor: TEACHING,
  admin: [...TEACHING, { href: "/admin", label: "Administration" }],
};

export function SiteHeader({ actor, demo }: { actor: Actor | null; demo: boolean }): ReactNode {
  return (
    <header
      data-chrome
      className="flex flex-wrap items-center gap-x-4 border-b bg-surface px-4 sm:h-12 sm:flex-nowrap"
    >
      <a href="#contenu" className="sr-only text-sm text-accent focus:not-sr-only">
        Aller au contenu
      </a>
      <Link
        href="/"
        prefetch={false}
        className="flex h-12 items-center gap-2 font-semibold tracking-tight"
      >
        <svg
          viewBox="0 0 24 24"
          aria-hidden
          className="size-6 fill-none stroke-accent stroke-2"
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          <path d="M3 10 21 5v5H3Zm3 0v10m12-10v10M6 15h12" />
        </svg>
        Pupitre
        {demo && <span className="text-xs font-normal text-warn">démo</span>}
      </Link>
      {actor && actor.role !== "student" && (
        <div className="order-last -ml-3 flex w-full self-stretch sm:order-none sm:ml-0 sm:w-auto">
          <Tabs label="Sections" tabs={SECTIONS[actor.role]} />
        </div>
      )}
      {actor && (
        <div className="flex min-w-0 flex-1 items-center justify-end gap-1 text-sm">
          <Link
            href="/compte"
            prefetch={false}
            className="truncate rounded-md px-2 py-1 text-muted hover:text-ink"
          >
            {fullName(actor)}
          </Link>
          <SignOutButton userId={actor.id} />
        </div>
      )}
    </header>
  );
}
