import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { drawMermaid } from "@/components/diagrams/draw-mermaid";
import { DrawnAhead, MermaidDiagram, type Picture } from "@/components/diagrams/mermaid-diagram";
import { MarkedCopyView } from "@/components/marked-copy/marked-copy-view";
import { fullName } from "@/domain/accounts";
import { mermaidSource } from "@/domain/answers/diagram";
import type { CopyToRender } from "@/domain/exports/formats";
import { renderMarkdown } from "@/domain/markdown";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const MERMAID_BLOCK = /^```mermaid\n([\s\S]*?)\n```$/gm;

/** A whole class has the same corrigés. */
const illustrated = new Map<string, string>();

async function picturesOf(sources: string[]): Promise<Map<string, Picture>> {
  const pictures = new Map<string, Picture>();
  for (const source of sources) {
    const drawing = await drawMermaid(source);
    if ("src" in drawing) pictures.set(source, drawing);
  }
  return pictures;
}

async function illustrate(markdown: string): Promise<string> {
  let html = renderMarkdown(markdown);
  for (const [block, source = ""] of markdown.matchAll(MERMAID_BLOCK)) {
    const pictures = await picturesOf([source]);
    if (pictures.size === 0) continue;
    const image = (
      <DrawnAhead value={pictures}>
        <MermaidDiagram source={source} label={`Schéma\u00a0: ${source}`} />
      </DrawnAhead>
    );
    html = html.replace(renderMarkdown(block), () => renderToStaticMarkup(image));
  }
  return html;
}

/** A marked copy as one HTML file, which needs no server, no network and no script. */
export async function standAloneCopy(
  { copy, photos, draw }: CopyToRender,
  css: string,
): Promise<string> {
  const texts = draw
    ? copy.exercises.flatMap(({ answer }) => Object.values(answer?.texts ?? {}))
    : [];
  const pictures = await picturesOf(texts.flatMap((text) => mermaidSource(text) ?? []));
  for (const { corrige } of draw ? copy.exercises : []) {
    if (!illustrated.has(corrige)) illustrated.set(corrige, await illustrate(corrige));
  }
  const page: ReactNode = (
    <html lang="fr">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${fullName(copy.student)} – ${copy.title}`}</title>
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body className="bg-page font-sans text-ink antialiased">
        <main className="mx-auto max-w-7xl px-4 py-6">
          <DrawnAhead value={pictures}>
            <MarkedCopyView
              copy={copy}
              renderMarkdown={(markdown) => illustrated.get(markdown) ?? renderMarkdown(markdown)}
              photoUrl={(id) => photos.get(id) ?? "data:,"}
            />
          </DrawnAhead>
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
