import type * as Yjs from "yjs";

// Stands in for "yjs" inside Monaco's bundle. A second copy of Yjs would not recognise the
// page's documents, so the page lends y-monaco the two functions that it calls.

export let createRelativePositionFromTypeIndex: (text: Yjs.Text, index: number) => unknown;
export let createAbsolutePositionFromRelativePosition: typeof Yjs.createAbsolutePositionFromRelativePosition;

export function adoptYjs(
  toRelative: typeof createRelativePositionFromTypeIndex,
  toAbsolute: typeof createAbsolutePositionFromRelativePosition,
): void {
  createRelativePositionFromTypeIndex = toRelative;
  createAbsolutePositionFromRelativePosition = toAbsolute;
}
