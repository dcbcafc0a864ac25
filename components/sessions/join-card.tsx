import type { ReactNode } from "react";
import { counted } from "@/domain/plural";
import type { SessionOverview } from "@/domain/session-views";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/layout";
import { Notice } from "../ui/notice";

export function JoinCard({ session }: { session: SessionOverview }): ReactNode {
  const { id, joinCode, joinAddress } = session;
  return (
    <Card title={counted(session.students, "étudiant inscrit", "étudiants inscrits")}>
      <div className="grid gap-3 text-sm">
        {joinCode ? (
          <div>
            <p className="text-muted">Code à saisir sur {joinAddress}</p>
            <p className="font-mono text-3xl font-semibold tracking-wider">{joinCode}</p>
          </div>
        ) : (
          <p className="text-muted">La séance est close : son code ne fonctionne plus.</p>
        )}
        {joinCode && joinAddress.startsWith("http://localhost") && (
          <Notice tone="warn">
            Seul cet ordinateur voit le site. Pour l’ouvrir à la salle, relancez-le avec l’option{" "}
            <code className="whitespace-nowrap">--classroom</code>.
          </Notice>
        )}
        <div className="flex flex-wrap gap-2">
          {joinCode && <ButtonLink href={`/seances/${id}/projecteur`}>Projeter le code</ButtonLink>}
          <ButtonLink href={`/seances/${id}/etudiants`}>Gérer les étudiants</ButtonLink>
        </div>
      </div>
    </Card>
  );
}
