import { useEffect, useMemo, useState } from "react";
import type { Awareness } from "y-protocols/awareness";
import type * as Y from "yjs";
import { type LiveConnection, NO_CONNECTION } from "@/components/live/connection";
import { useLive, useLiveUser } from "@/components/live/live-provider";
import { useStudentStatus } from "@/components/live/student-status";
import { useWatched } from "@/components/live/use-watched";
import type { ActionResult } from "@/domain/action-result";
import type { Answer } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import { answerOf } from "@/domain/drafts/document";
import { LESSON_ID } from "@/domain/drafts/starter";
import type { SubmissionSummary, VersionSummary } from "@/domain/drafts/versions";
import { isRunning } from "@/domain/phases";
import { downloadAnswer } from "./download-answer";
import { draftStoreOf } from "./draft-store";
import type { DraftSync, SaveState } from "./draft-sync";

/** The same object for as long as the draft is the same. */
export interface Draft {
  id: string;
  /** Every local change is saved, whatever its origin. */
  doc: Y.Doc;
  /** Each state has `user: { id, name }`; editors add their own fields. */
  awareness: Awareness;
  /** Saves what is waiting, then hands the draft in. */
  submit: () => Promise<ActionResult<SubmissionSummary>>;
  /** Newest first. */
  history: () => Promise<ActionResult<VersionSummary[]>>;
  /** Bring it back with `restoreAnswer`. */
  version: (versionId: string) => Promise<ActionResult<Answer>>;
  download: (exercise?: Omit<PublicExercise, "statement">) => void;
}

export interface DraftView {
  /** Null while loading. A change of team gives another draft: key editors by its id. */
  draft: Draft | null;
  saveState: SaveState;
  /** Why the server refused to open or to save the draft. */
  problem: string | null;
  /** The deadline has passed: editors must be read-only. */
  frozen: boolean;
}

export function useDraft(exerciseId: string): DraftView {
  const user = useLiveUser();
  const live = useLive();
  const { sessionId, teamId, phase } = useStudentStatus();
  const started = phase !== "waiting";
  const key = `${teamId}/${exerciseId}`;
  const [opened, setOpened] = useState<{ key: string; sync?: DraftSync; refusal?: string }>();
  const { sync, refusal } = opened?.key === key ? opened : {};

  useEffect(() => {
    if (!started) return;
    const store = draftStoreOf(user.id);
    const show = (draftId: string): void => {
      store.knownIds.set(key, draftId);
      setOpened({ key, sync: store.open(draftId) });
    };
    const knownId = store.knownIds.get(key);
    if (knownId) show(knownId);
    return live?.keepAsking("draft:open", { sessionId, exerciseId }, (reply) => {
      if (reply.ok) show(reply.data.draftId);
      else if (!store.knownIds.has(key)) setOpened({ key, refusal: reply.message });
    }).stop;
  }, [live, user.id, sessionId, exerciseId, key, started]);

  useEffect(() => {
    sync?.cursors.enter(user);
    return () => sync?.cursors.leave();
  }, [sync, user]);

  const loaded = useWatched(sync?.loaded, false);
  return {
    draft: useMemo(
      () => (live && sync && loaded ? draftOf(live, sync) : null),
      [live, sync, loaded],
    ),
    saveState: useWatched(sync?.state, "loading"),
    problem: useWatched(sync?.problem, null) ?? refusal ?? null,
    frozen: exerciseId !== LESSON_ID && !isRunning(phase),
  };
}

function draftOf(live: LiveConnection, sync: DraftSync): Draft {
  const { draftId, doc } = sync;
  return {
    id: draftId,
    doc,
    awareness: sync.cursors.awareness,
    async submit() {
      if (await sync.flush()) return live.request("submission:create", { draftId });
      return { ...NO_CONNECTION, message: sync.problem.get() ?? NO_CONNECTION.message };
    },
    async history() {
      await sync.flush();
      return live.request("draft:history", { draftId });
    },
    version: (versionId) => live.request("draft:version", { draftId, versionId }),
    download: (exercise) => downloadAnswer(answerOf(doc), exercise),
  };
}
