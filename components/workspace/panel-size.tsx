import { ChevronDown, ChevronUp } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

/** From the smallest. They apply only beside the statement: elsewhere the page scrolls. */
export const PANEL_SIZES = {
  closed: "split:*:[[role=tabpanel]]:hidden",
  medium: "split:h-2/5",
  large: "split:h-4/5",
};
export type PanelSize = keyof typeof PANEL_SIZES;

export function PanelSizeButtons({
  size,
  onChange,
}: {
  size: PanelSize;
  onChange: (size: PanelSize) => void;
}): ReactNode {
  const steps = [
    ["Réduire le panneau", ChevronDown, size === "large" ? "medium" : "closed"],
    ["Agrandir le panneau", ChevronUp, size === "closed" ? "medium" : "large"],
  ] as const;
  return steps.map(([label, Icon, next]) => (
    <Button
      key={label}
      variant="quiet"
      size="sm"
      aria-label={label}
      title={label}
      aria-disabled={next === size}
      onClick={() => onChange(next)}
      className="not-split:hidden"
    >
      <Icon />
    </Button>
  ));
}
