"use client";

import { type ReactNode, useState } from "react";
import { SelectField } from "@/components/ui/fields";
import { Table } from "@/components/ui/layout";
import type { TimelineTrace } from "@/domain/reports/timeline";
import { ConsoleView } from "../console-view";
import { Disclosure } from "../disclosure";
import { Chart, Legend } from "./chart";
import { eventsOf, seconds } from "./events";

function EventTable({ trace, focus }: { trace: TimelineTrace; focus?: number }): ReactNode {
  const events = eventsOf(trace).filter(
    ({ mission = focus }) => focus === undefined || mission === focus,
  );
  return (
    <Table label="Tableau des événements">
      <thead>
        <tr>
          {["Instant", "Mission", "Qui", "Événement"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {events.map(({ at, mission, subject, text }, index) => (
          <tr key={index}>
            <td className="whitespace-nowrap tabular-nums">{seconds(at)}</td>
            <td>{mission}</td>
            <td>{subject}</td>
            <td>{text}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Summary({ summary }: Required<Pick<TimelineTrace, "summary">>): ReactNode {
  return (
    <Table label="Bilan">
      <tbody className="[&>:first-child]:border-t-0!">
        {summary.map(({ label, value }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td className="text-right tabular-nums">{value}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** What an orchestrator did: a chart, the same as a table, and its log by correlation ID. */
export function Timeline({ trace }: { trace: TimelineTrace }): ReactNode {
  const [chosen, setChosen] = useState(0);
  const focus = trace.missions.find(({ number }) => number === chosen)?.number;
  const logs = trace.logs.filter(({ mission }) => focus === undefined || mission === focus);

  return (
    <div className="@container">
      <div
        className={`grid grid-cols-1 items-start gap-3 ${trace.summary ? "@2xl:grid-cols-[14rem_minmax(0,1fr)]" : ""}`}
      >
        {trace.summary && <Summary summary={trace.summary} />}
        <div className="grid grid-cols-1 gap-1.5 text-sm">
          <Chart trace={trace} focus={focus} />
          <Legend />
          {trace.note && <p className="text-xs text-muted">{trace.note}</p>}
          {trace.missions.length > 1 && (
            <SelectField
              label="Filtrer par identifiant de corrélation"
              value={focus ?? 0}
              onChange={(event) => setChosen(Number(event.target.value))}
            >
              <option value={0}>Toutes les missions</option>
              {trace.missions.map(({ number, correlationId = "sans identifiant" }) => (
                <option key={number} value={number}>
                  Mission {number}&nbsp;: {correlationId}
                </option>
              ))}
            </SelectField>
          )}
          <div>
            <Disclosure summary={`Journal (${logs.length})`}>
              {logs.length > 0 ? (
                <ConsoleView
                  label="Journal"
                  lines={logs.map(({ at, text }) => ({
                    level: "log",
                    text: `${seconds(at).padStart(8)}  ${text}`,
                  }))}
                />
              ) : (
                <p className="text-muted">
                  {focus
                    ? "Aucune ligne ne porte cet identifiant."
                    : "Rien n’a été écrit avec env.log."}
                </p>
              )}
            </Disclosure>
            <Disclosure summary="Tableau des événements">
              <EventTable trace={trace} focus={focus} />
            </Disclosure>
          </div>
        </div>
      </div>
    </div>
  );
}
