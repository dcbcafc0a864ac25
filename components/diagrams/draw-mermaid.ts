import { MermaidError, render } from "mermaid";

export type Drawing = { src: string; width: number; height: number } | { fault: string };

/**
 * Needs no DOM. The result is the address of an image, and not markup: inside an `<img>`, a
 * browser runs no script, follows no link and loads nothing, whatever the source says.
 */
export async function drawMermaid(source: string): Promise<Drawing> {
  try {
    const config = { securityLevel: "strict", htmlLabels: false } as const;
    const { svg, width, height } = await render("diagram", source, { config });
    return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height };
  } catch (error) {
    if (error instanceof MermaidError && error.code === "SYNTAX") {
      return { fault: `Erreur de syntaxe Mermaid à la ligne ${error.line}.` };
    }
    if (error instanceof MermaidError && error.code === "LIMIT") {
      return { fault: "Ce schéma est trop grand pour être dessiné." };
    }
    return { fault: "Ce schéma n’a pas pu être dessiné." };
  }
}
