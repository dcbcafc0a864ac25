"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

export function PrintButton(): ReactNode {
  return (
    <Button onClick={() => print()}>
      <Printer /> Imprimer ma copie
    </Button>
  );
}
