import { useEffect, useState, useSyncExternalStore } from "react";
import type { Desk } from "@/domain/grading/desk-views";
import { deskPath } from "@/domain/grading/paths";
import { leftAfter } from "@/domain/grading/queue";
import { copyApi } from "./copy-api";
import { type DeskState, DeskStore } from "./desk-store";
import { isUnsaved } from "./sheet";

const PREFETCHED = 3;
const CHECKS_POLL_MS = 2000;
/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MS = 400;

export interface Place {
  teamId: string;
  /** None when the whole exercise is graded at once. */
  partId?: string;
}

/** Keeps the copy on screen fresh and the next ones ready, and lets no change be left behind. */
export function useDesk(
  desk: Desk,
  { teamId, partId }: Place,
): DeskState & { store: DeskStore; unsaved: boolean } {
  const { sessionId, exercise } = desk;
  const [store] = useState(() => new DeskStore(desk, copyApi(sessionId, exercise.id)));
  const state = useSyncExternalStore(store.subscribe, store.state, store.state);
  const unsaved = [...state.sheets.values()].some(isUnsaved);

  useEffect(() => {
    void store.load(teamId);
    return () => void store.save(teamId);
  }, [store, teamId]);

  const checking = state.sheets
    .get(teamId)
    ?.copy.versions.some(({ checkState }) => checkState === "pending");
  useEffect(() => {
    if (!checking) return undefined;
    const timer = setInterval(() => void store.load(teamId), CHECKS_POLL_MS);
    return () => clearInterval(timer);
  }, [store, teamId, checking]);

  const index = state.queue.findIndex((entry) => entry.teamId === teamId);
  const upcoming = [
    ...leftAfter(state.queue, teamId, partId).slice(0, PREFETCHED),
    ...state.queue.slice(index + 1, index + 2),
  ];
  const missing = upcoming.find(
    (entry) => !state.sheets.has(entry.teamId) && !state.unreadable.has(entry.teamId),
  )?.teamId;
  useEffect(() => {
    if (missing) void store.load(missing);
  }, [store, missing]);

  useEffect(() => {
    const address = deskPath(sessionId, exercise.id, { partId, teamId });
    const timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY_MS);
    // Changing the address would cancel a navigation under way.
    const cancel = (event: Event): void => {
      if (event.target instanceof Element && event.target.closest("a[href]")) clearTimeout(timer);
    };
    addEventListener("click", cancel, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", cancel, true);
    };
  }, [sessionId, exercise.id, partId, teamId]);

  useEffect(() => {
    if (!unsaved) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    // Following a link unloads nothing, so the browser would not ask.
    const ask = (event: Event): void => {
      const stuck = [...store.state().sheets.values()].some(
        (sheet) => sheet.error ?? sheet.conflict,
      );
      const leaving =
        event.target instanceof Element && event.target.closest("a[href]:not([target])");
      if (
        stuck &&
        leaving &&
        !confirm("Des modifications ne sont pas enregistrées. Quitter quand même\u00a0?")
      )
        warn(event);
    };
    addEventListener("beforeunload", warn);
    addEventListener("click", ask, true);
    return () => {
      removeEventListener("beforeunload", warn);
      removeEventListener("click", ask, true);
    };
  }, [store, unsaved]);

  return { ...state, store, unsaved };
}
