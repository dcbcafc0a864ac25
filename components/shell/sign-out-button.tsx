"use client";

import type { ReactNode } from "react";
import { Button } from "../ui/button";

async function endLogin(): Promise<void> {
  const { signOut } = await import("next-auth/react");
  await signOut({ redirect: false });
  // A full load, so that nothing of this person stays in memory.
  location.assign("/connexion");
}

export function SignOutButton(): ReactNode {
  return (
    <Button variant="quiet" size="sm" className="shrink-0" onClick={endLogin}>
      Se déconnecter
    </Button>
  );
}
