import { type RefObject, useEffect, useEffectEvent } from "react";
import { toggleFullScreen } from "../projection";

export interface SlideMoves {
  step: (by: 1 | -1) => void;
  first: () => void;
  last: () => void;
  leave: () => void;
}

/** A slide taller than the screen scrolls before it gives way. False when it is at its end. */
function scroll(slide: HTMLElement | null, by: 1 | -1): boolean {
  if (!slide) return false;
  const room = by > 0 ? slide.scrollHeight - slide.clientHeight - slide.scrollTop : slide.scrollTop;
  if (room < 2) return false;
  slide.scrollBy({ top: by * slide.clientHeight * 0.7 });
  return true;
}

/** Page Up and Page Down are what a presenter's remote sends. */
export function useSlideKeys(slide: RefObject<HTMLElement | null>, moves: SlideMoves): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const within = (selector: string): boolean =>
      event.target instanceof Element && !!event.target.closest(selector);
    if (event.ctrlKey || event.metaKey || event.altKey || within("select, input, dialog")) return;
    if (event.key === " " && within("button, summary, a")) return;
    const turn = (by: 1 | -1) => (): unknown => scroll(slide.current, by) || moves.step(by);
    const keys: Record<string, () => unknown> = {
      ArrowRight: () => moves.step(1),
      ArrowLeft: () => moves.step(-1),
      ArrowDown: () => scroll(slide.current, 1),
      ArrowUp: () => scroll(slide.current, -1),
      " ": turn(event.shiftKey ? -1 : 1),
      PageDown: turn(1),
      PageUp: turn(-1),
      Home: moves.first,
      End: moves.last,
      Escape: moves.leave,
      f: toggleFullScreen,
    };
    const act = keys[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
