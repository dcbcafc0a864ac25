import type { Model } from "../model";
import { decide } from "./decide";
import { speak } from "./speak";

/** Counted, never waited for: it lets a very short `timeoutSeconds` fail the same way every time. */
const CALL_DURATION_MS = 50;

export const simulatedModel: Model = {
  name: "modèle simulé",
  simulated: true,
  reply(request) {
    const { speaks, ownClaims, transferTo, reasons } = decide(request);
    const text = speaks ? speak(request, ownClaims) : undefined;
    return { durationMs: CALL_DURATION_MS, text, transferTo, reasons };
  },
};
