import { Search } from "lucide-react";
import Form from "next/form";
import type { ReactNode } from "react";
import { PAGE_SIZE, type Paged } from "@/domain/paging";
import { Button, ButtonLink } from "./button";
import { INPUT_CLASS } from "./fields";

/** Links to `?page=`, keeping the rest of the query. */
export function Pager({
  of,
  query = {},
}: {
  of: Paged<unknown>;
  query?: Record<string, string>;
}): ReactNode {
  const pages = Math.ceil(of.total / PAGE_SIZE);
  if (pages < 2) return null;
  const link = (page: number, label: string): ReactNode => (
    <ButtonLink
      size="sm"
      href={`?${new URLSearchParams({ ...query, page: String(page) }).toString()}`}
    >
      {label}
    </ButtonLink>
  );
  return (
    <nav aria-label="Pages" className="flex items-center justify-center gap-3 text-sm text-muted">
      {of.page > 1 && link(of.page - 1, "Page précédente")}
      Page {of.page} sur {pages}
      {of.page < pages && link(of.page + 1, "Page suivante")}
    </nav>
  );
}

/** Sets `?q=`. */
export function SearchBox({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <Form action="" prefetch={false} className="flex w-full max-w-xs gap-2">
      <input
        type="search"
        name="q"
        aria-label={label}
        placeholder={label}
        defaultValue={value}
        className={INPUT_CLASS}
      />
      <Button type="submit" aria-label="Rechercher">
        <Search />
      </Button>
    </Form>
  );
}
