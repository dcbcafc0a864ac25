import { drawMermaid } from "@/components/diagrams/draw-mermaid";

addEventListener("message", ({ data }: MessageEvent<string>) => {
  void drawMermaid(data).then((drawing) => postMessage(drawing));
});
