import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Actor } from "@/domain/accounts";
import type { BoardDelta, Tile } from "@/domain/board/tile";
import { requireTeacher } from "../access";
import type { ClassSession } from "../db/client";
import { clockViewOf } from "../sessions/clock-view";
import { singleton } from "../singleton";
import { loadAnnouncements } from "./load-announcements";
import { TileSource } from "./tile-source";

/** Instructors who ask within this time share one reading. */
const SHARED_MS = 250;

/** One session's tiles, each stamped with the reading in which it last changed. */
class Board {
  readonly #source = new TileSource();
  #tiles = new Map<string, { tile: Tile; json: string; reading: number }>();
  /** New whenever the list of teams changes, and on each process. */
  #epoch = "";
  #teams: string | undefined;
  #reading = 0;
  #underWay: Promise<void> | undefined;
  #readAt = 0;

  async since(
    session: ClassSession,
    cursor = "",
  ): Promise<Pick<BoardDelta, "cursor" | "whole" | "tiles">> {
    if (Date.now() - this.#readAt >= SHARED_MS)
      await (this.#underWay ??= this.#read(session).finally(() => (this.#underWay = undefined)));
    const [epoch, seen] = cursor.split(":");
    const whole = epoch !== this.#epoch;
    const changed = [...this.#tiles.values()].filter(
      ({ reading }) => whole || reading > Number(seen),
    );
    return {
      cursor: `${this.#epoch}:${this.#reading}`,
      whole,
      tiles: changed.map(({ tile }) => tile),
    };
  }

  async #read(session: ClassSession): Promise<void> {
    const tiles = await this.#source.load(session);
    const teams = tiles.map(({ teamId }) => teamId).join();
    if (teams !== this.#teams) this.#epoch = randomUUID();
    this.#teams = teams;
    const reading = ++this.#reading;
    this.#tiles = new Map(
      tiles.map((tile) => {
        const json = JSON.stringify(tile);
        const known = this.#tiles.get(tile.teamId);
        return [tile.teamId, known?.json === json ? known : { tile, json, reading }];
      }),
    );
    this.#readAt = Date.now();
  }
}

const boards = singleton(
  "boards",
  () =>
    new LRUCache<string, Board>({
      max: 200,
      ttl: 120_000,
      ttlAutopurge: true,
      updateAgeOnGet: true,
      memoMethod: () => new Board(),
    }),
);

/** The browser asks, and gets the tiles that changed. A board that nobody watches costs nothing. */
export async function readBoard(
  actor: Actor,
  { sessionId, cursor }: { sessionId: string; cursor?: string },
): Promise<BoardDelta> {
  const session = await requireTeacher(actor, sessionId);
  const changes = await boards.memo(sessionId).since(session, cursor);
  const [announcement = null] = await loadAnnouncements(session);
  return { ...changes, announcement, clock: clockViewOf(session, new Date()) };
}
