import { bundleUrl } from "@/components/bundle-url";
import type { Drawing } from "./draw-mermaid";

const PATIENCE_MS = 20_000;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function drawInWorker(source: string): Promise<Drawing> {
  const current = (worker ??= new Worker(bundleUrl("mermaid-worker"), { type: "module" }));
  return new Promise((resolve) => {
    const giveUp = (): void => {
      clearTimeout(timer);
      current.terminate();
      worker = undefined;
      resolve({ fault: "L’aperçu de ce schéma n’est pas disponible pour le moment." });
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    current.onerror = giveUp;
    current.onmessage = ({ data }: MessageEvent<Drawing>) => {
      clearTimeout(timer);
      resolve(data);
    };
    current.postMessage(source);
  });
}

/**
 * Draws off the main thread, so that no student's diagram can freeze a reader's screen.
 * A request aborted while it waits for its turn gives nothing.
 */
export function requestDrawing(source: string, signal: AbortSignal): Promise<Drawing | undefined> {
  const drawing = queue.then(() => (signal.aborted ? undefined : drawInWorker(source)));
  queue = drawing;
  return drawing;
}
