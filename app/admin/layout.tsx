import type { ReactNode } from "react";
import { load } from "@/app/load";
import { Tabs } from "@/components/ui/tabs";
import { requireAdmin } from "@/server/access";

const TABS = [
  { href: "/admin", label: "Comptes" },
  { href: "/admin/journal", label: "Journal" },
  { href: "/admin/modele", label: "Modèle de langage" },
  { href: "/admin/donnees", label: "Données" },
];

export default async function AdminLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  await load(requireAdmin);
  return (
    <>
      <div data-chrome className="flex border-b bg-surface px-1">
        <Tabs label="Administration" tabs={TABS} />
      </div>
      {children}
    </>
  );
}
