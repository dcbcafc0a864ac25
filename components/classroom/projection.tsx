import { Maximize } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import "./projection.css";

/** Takes the whole window, in letters that read from the back of a room. */
export function Projection({ children }: { children: ReactNode }): ReactNode {
  return (
    <div data-fullscreen data-projection className="flex h-dvh flex-col">
      {children}
    </div>
  );
}

export function toggleFullScreen(): void {
  // Some phones have no such mode, and a browser may say no: the page is then left as it is.
  const asked = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  asked?.catch(() => {});
}

export function FullScreenButton(): ReactNode {
  return (
    <Button
      variant="quiet"
      size="sm"
      aria-label="Plein écran"
      onClick={toggleFullScreen}
      className="max-sm:hidden"
    >
      <Maximize />
    </Button>
  );
}
