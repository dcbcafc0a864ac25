import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { drawMermaid } from "@/components/diagrams/draw-mermaid";
import { DrawnAhead, MermaidDiagram, type Picture } from "@/components/diagrams/mermaid-diagram";
import { MarkedCopyView } from "@/components/marked-copy/marked-copy-view";
import { Prose } from "@/components/ui/prose";
import { fullName } from "@/domain/accounts";
import { mermaidSource } from "@/domain/answers/diagram";
import type { CopyToRender } from "@/domain/exports/formats";
import { renderMarkdown } from "@/domain/markdown";
import type { Report } from "@/domain/reports/report";
import { CheckResults } from "./check-results";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const MERMAID_BLOCK = /^```mermaid\n([\s\S]*?)\n```$/gm;

/** A whole class has the same statements and corrigés. */
const illustrated = new Map<string, string>();

function htmlOf(markdown: string): string {
  return illustrated.get(markdown) ?? renderMarkdown(markdown);
}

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
  { copy, photos, reports, draw }: CopyToRender<Report>,
  css: string,
): Promise<string> {
  const texts = draw
    ? copy.exercises.flatMap(({ answer }) => Object.values(answer?.texts ?? {}))
    : [];
  const pictures = await picturesOf(texts.flatMap((text) => mermaidSource(text) ?? []));
  const handouts = copy.exercises.flatMap(({ exercise, corrige }) => [exercise.statement, corrige]);
  for (const markdown of draw ? handouts : []) {
    if (!illustrated.has(markdown)) illustrated.set(markdown, await illustrate(markdown));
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
              renderMarkdown={htmlOf}
              photoUrl={(id) => photos.get(id) ?? "data:,"}
              decorate={(answer, { submissionId = "" }) => {
                const report = reports.get(submissionId);
                return (
                  <>
                    {answer}
                    {report && <CheckResults report={report} />}
                  </>
                );
              }}
            />
          </DrawnAhead>
          <h2 className="mt-8 border-b pb-2 text-lg font-semibold print:hidden">Énoncés</h2>
          {copy.exercises.map(({ exercise }) => (
            <details
              key={exercise.id}
              className="mt-3 rounded-lg border bg-surface p-4 print:hidden"
            >
              <summary className="font-medium">{exercise.title}</summary>
              <Prose html={htmlOf(exercise.statement)} className="mt-3" />
            </details>
          ))}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
