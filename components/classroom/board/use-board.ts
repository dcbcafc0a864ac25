import { useEffect, useState } from "react";
import { useLive } from "@/components/live/live-provider";
import type { BoardDelta, Tile } from "@/domain/board/tile";

const POLL_MS = 500;

export interface Board extends Pick<BoardDelta, "clock" | "announcement"> {
  /** In the order of names. A tile that has not changed stays the same object. */
  tiles: Tile[];
}

/** Null until the first answer. With a `problem`, the board is the last one known. */
export function useBoard(sessionId: string): { board: Board | null; problem: string | null } {
  const live = useLive();
  const [board, setBoard] = useState<Board | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    if (!live) return undefined;
    const tiles = new Map<string, Tile>();
    let cursor: string | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let asking = false;
    let stopped = false;

    const ask = async (): Promise<void> => {
      if (asking) return;
      clearTimeout(timer);
      asking = true;
      const reply = await live.request("board:read", { sessionId, cursor });
      asking = false;
      if (stopped) return;
      timer = setTimeout(() => void ask(), POLL_MS);
      setProblem(reply.ok || live.state.get() === "connecting" ? null : reply.message);
      if (!reply.ok) return;
      const { clock, announcement, ...delta } = reply.data;
      if (delta.whole) tiles.clear();
      for (const tile of delta.tiles) tiles.set(tile.teamId, tile);
      cursor = delta.cursor;
      setBoard({ clock, announcement, tiles: [...tiles.values()] });
    };
    void ask();
    const unsubscribe = live.whenOnline(() => void ask());
    return () => {
      stopped = true;
      unsubscribe();
      clearTimeout(timer);
    };
  }, [live, sessionId]);

  return { board, problem };
}
