import type { ReactNode } from "react";
import { type Phase, PHASE_LABELS } from "@/domain/phases";
import { Badge, type Tone } from "../ui/notice";

const TONES: Record<Phase, Tone> = {
  waiting: "neutral",
  open: "ok",
  paused: "warn",
  closed: "accent",
  debriefed: "accent",
  published: "accent",
};

export function PhaseBadge({ phase }: { phase: Phase }): ReactNode {
  return <Badge tone={TONES[phase]}>{PHASE_LABELS[phase]}</Badge>;
}
