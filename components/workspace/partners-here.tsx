import type { ReactNode } from "react";
import type { Awareness } from "y-protocols/awareness";
import { usePartners } from "@/components/editing/use-partners";
import { Badge } from "@/components/ui/notice";

export function PartnersHere({ awareness }: { awareness: Awareness }): ReactNode {
  const partners = usePartners(awareness).filter(({ isSelf }) => !isSelf);
  return [...new Set(partners.map(({ name }) => name))].map((name) => (
    <Badge key={name} tone="ok">
      <span className="size-1.5 rounded-full bg-current" />
      <span aria-hidden className="sm:hidden">
        {name.at(0)}
      </span>
      <span className="max-sm:sr-only">{name} est ici</span>
    </Badge>
  ));
}
