import type { Answer } from "@/domain/answers/answer";

// Copies are named by person and draft: on a shared computer, nobody opens or sends another's.
const SIGN_OUT_CHANNEL = "pupitre:sign-out";

/** By user id. A running store enters itself here: offline, its code could not be imported. */
export const leftoverSenders = new Map<string, () => Promise<Answer[]>>();

function prefixOf(userId: string): string {
  return `pupitre:${userId}:`;
}

export function localCopyName(userId: string, draftId: string): string {
  return prefixOf(userId) + draftId;
}

/** Each tab has its own mark, so that one that has saved cannot vouch for another. */
export function markUnsent(userId: string, draftId: string, tab: number, unsent: boolean): void {
  const mark = `${localCopyName(userId, draftId)}:${tab}`;
  if (unsent) localStorage.setItem(mark, draftId);
  else localStorage.removeItem(mark);
}

/** The marks of each draft whose local copy may hold work that the server lacks. */
export function unsentMarks(userId: string): Map<string, string[]> {
  const marks = new Map<string, string[]>();
  for (const [mark, draftId] of Object.entries<string>(localStorage)) {
    if (mark.startsWith(prefixOf(userId)))
      marks.set(draftId, [...(marks.get(draftId) ?? []), mark]);
  }
  return marks;
}

export async function eraseLocalCopies(userId: string): Promise<void> {
  const names = (await indexedDB.databases()).map(({ name = "" }) => name);
  await Promise.all(names.filter((name) => name.startsWith(prefixOf(userId))).map(deleteDatabase));
  for (const mark of [...unsentMarks(userId).values()].flat()) localStorage.removeItem(mark);
}

/** Heard by every listener, this tab's included. */
export function announceSignOut(userId: string): void {
  const channel = new BroadcastChannel(SIGN_OUT_CHANNEL);
  channel.postMessage(userId);
  channel.close();
}

/** `listener` runs when this person signs out, in any tab. Returns what ends the subscription. */
export function onSignOut(userId: string, listener: () => void): () => void {
  const channel = new BroadcastChannel(SIGN_OUT_CHANNEL);
  channel.addEventListener("message", ({ data }) => {
    if (data === userId) listener();
  });
  return () => channel.close();
}

// y-indexeddb's `clearData()` does not wait for the deletion.
function deleteDatabase(name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.deleteDatabase(name);
    request.addEventListener("success", resolve);
    request.addEventListener("error", () => reject(request.error));
  });
}
