import { toBase64 } from "lib0/buffer";
import * as Y from "yjs";
import { z } from "zod";
import { id } from "@/domain/inputs";
import type { Pushes, RequestName } from "@/domain/live/protocol";
import { forbidden } from "../access";
import { requireDraft } from "../drafts/draft-access";
import { catchUp, withDraft } from "../drafts/loaded-draft";
import { openDraft, watchDraft } from "../drafts/open-draft";
import { listVersions, readVersion } from "../drafts/read-history";
import { saveUpdate } from "../drafts/save-update";
import { type Caller, type Grant, type Handlers, takeSeat } from "./caller";
import { rooms } from "./channel";
import { noteRelayed } from "./draft-heads";

const MAX_CURSOR_LENGTH = 4000;
const inDraft = z.object({ draftId: id });
const cursor = z.base64().max(MAX_CURSOR_LENGTH);

export const draftRequests: Handlers<Extract<RequestName, `draft:${string}`>> = {
  "draft:open": {
    input: z.object({ sessionId: id, exerciseId: id }),
    async run(caller, input) {
      const draftId = await openDraft(caller.actor, input);
      await grantOf(caller, draftId);
      takeSeat(caller, input.sessionId).exerciseId = input.exerciseId;
      return { draftId };
    },
  },
  "draft:watch": {
    input: z.object({ teamId: id, exerciseId: id }),
    run: async ({ actor }, input) => ({ draftId: await watchDraft(actor, input) }),
  },
  "draft:sync": {
    input: inDraft.extend({ stateVector: z.base64(), clientId: z.int() }),
    async run(caller, { draftId, stateVector, clientId }) {
      (await grantOf(caller, draftId)).clientId = clientId;
      // The room first: an update is then either in the answer or pushed.
      await caller.socket.join(rooms.draft(draftId));
      return withDraft(draftId, async (draft) => ({
        seq: await catchUp(draft),
        update: toBase64(Y.encodeStateAsUpdate(draft.doc, Buffer.from(stateVector, "base64"))),
        snapshot: toBase64(Y.encodeSnapshot(Y.snapshot(draft.doc))),
      }));
    },
  },
  "draft:save": {
    input: inDraft.extend({ update: z.base64(), cursor: cursor.optional() }),
    async run(caller, { draftId, update, cursor }) {
      await requireWriter(caller, draftId);
      const seq = await saveUpdate(draftId, Buffer.from(update, "base64"));
      if (seq !== null) {
        tellOthers(caller, "draft:update", { draftId, seq, update, cursor });
        noteRelayed(draftId, seq);
      }
      return { seq };
    },
  },
  "draft:cursor": {
    input: inDraft.extend({ cursor }),
    async run(caller, input) {
      await requireWriter(caller, input.draftId);
      tellOthers(caller, "draft:cursor", input);
    },
  },
  "draft:leave": {
    input: inDraft,
    async run(caller, { draftId }) {
      await grantOf(caller, draftId);
      await leaveDraft(caller, draftId);
    },
  },
  "draft:history": { input: inDraft, run: ({ actor }, input) => listVersions(actor, input) },
  "draft:version": {
    input: inDraft.extend({ versionId: id }),
    run: ({ actor }, input) => readVersion(actor, input),
  },
};

export async function leaveDraft(caller: Caller, draftId: string): Promise<void> {
  const { as, clientId } = caller.drafts.get(draftId) ?? {};
  if (as === "member" && clientId !== undefined)
    tellOthers(caller, "draft:left", { draftId, clientId });
  await caller.socket.leave(rooms.draft(draftId));
}

async function grantOf(caller: Caller, draftId: string): Promise<Grant> {
  const known = caller.drafts.get(draftId);
  if (known) return known;
  const { as, session, ownTeamId } = await requireDraft(caller.actor, draftId);
  takeSeat(caller, session.id, ownTeamId);
  const grant = caller.drafts.get(draftId) ?? { as };
  caller.drafts.set(draftId, grant);
  return grant;
}

async function requireWriter(caller: Caller, draftId: string): Promise<void> {
  if ((await grantOf(caller, draftId)).as === "instructor") throw forbidden();
}

function tellOthers<Name extends Extract<keyof Pushes, `draft:${string}`>>(
  { socket }: Caller,
  name: Name,
  payload: Pushes[Name],
): void {
  socket.to(rooms.draft(payload.draftId)).emit(name, payload);
}
