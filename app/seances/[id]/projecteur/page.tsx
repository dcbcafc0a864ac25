import QRCode from "qrcode";
import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { ClassClock } from "@/components/sessions/class-clock";
import { KeepFresh } from "@/components/sessions/keep-fresh";
import { ButtonLink } from "@/components/ui/button";
import { counted } from "@/domain/plural";
import { readOverview } from "@/server/sessions/read-overview";

export const metadata = { title: "Code de la séance" };

export default async function ProjectorPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const { title, joinCode, joinAddress, students, clock } = await load((actor) =>
    readOverview(actor, id),
  );
  const qr =
    joinCode &&
    (await QRCode.toString(`${joinAddress}?code=${joinCode}`, { type: "svg", margin: 2 }));
  return (
    <div data-fullscreen className="grid flex-1 grid-rows-[auto_1fr] p-[3vw] text-[max(1rem,2vw)]">
      <KeepFresh sessionId={id} />
      <div className="flex items-start justify-between gap-4">
        <h1 className="text-[1.3em] font-semibold">{title}</h1>
        <ButtonLink variant="quiet" href={`/seances/${id}`}>
          Quitter
        </ButtonLink>
      </div>
      {qr ? (
        <div className="flex flex-wrap items-center justify-center gap-[5vw]">
          <div className="grid gap-[1.2em]">
            <p className="text-muted">
              Rendez-vous sur
              <span className="block text-[1.25em] font-semibold wrap-anywhere text-ink">
                {joinAddress}
              </span>
            </p>
            <p className="text-muted">
              et saisissez le code
              <span className="block font-mono text-[3.6em] leading-tight font-bold text-accent">
                {joinCode}
              </span>
            </p>
            <p className="text-muted">
              {counted(students, "étudiant inscrit", "étudiants inscrits")}
            </p>
            <ClassClock clock={clock} className="text-[2em]" />
          </div>
          <img
            alt="Code QR pour rejoindre la séance"
            src={`data:image/svg+xml,${encodeURIComponent(qr)}`}
            className="aspect-square w-[max(16rem,32vw)] rounded-xl border"
          />
        </div>
      ) : (
        <p className="place-self-center text-[2em] font-semibold">La séance est close.</p>
      )}
    </div>
  );
}
