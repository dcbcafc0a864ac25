"use client";

import { type ReactNode, useState } from "react";
import { SelectField } from "@/components/ui/fields";
import type { Scenario } from "@/domain/reports/report";

export function ScenarioPicker({
  scenarios,
  initial,
  children,
}: {
  scenarios: Scenario[];
  initial?: string;
  children: (scenario: Scenario) => ReactNode;
}): ReactNode {
  const [chosen, setChosen] = useState(initial);
  const scenario = scenarios.find(({ id }) => id === chosen) ?? scenarios[0];
  if (!scenario) return null;
  return (
    <>
      {scenarios.length > 1 && (
        <SelectField
          label="Scénario"
          value={scenario.id}
          onChange={(event) => setChosen(event.target.value)}
        >
          {scenarios.map(({ id, title, hidden }) => (
            <option key={id} value={id}>
              {hidden ? `${title} (caché)` : title}
            </option>
          ))}
        </SelectField>
      )}
      {children(scenario)}
    </>
  );
}
