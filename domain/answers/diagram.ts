const FENCED = /^```(?:mermaid)?[ \t]*\n([\s\S]*?)\n```$/;
const OPENING =
  /^(?:(?:flowchart|graph)(?:[ \t]+(?:TB|TD|BT|RL|LR)\b|[ \t]*$)|(?:sequenceDiagram|stateDiagram|classDiagram|erDiagram|mindmap|block-beta|architecture-beta)\b)/;

/**
 * The Mermaid source of a diagram's text, or nothing for an ASCII drawing.
 * The first line decides, so that the student has no mode to choose.
 */
export function mermaidSource(text: string): string | undefined {
  const source = FENCED.exec(text.trim())?.[1] ?? text.trim();
  const lines = source.split("\n").map((line) => line.trim());
  const afterFrontMatter = lines[0] === "---" ? lines.indexOf("---", 1) + 1 : 0;
  const opening = lines.slice(afterFrontMatter).find((line) => line && !line.startsWith("%%"));
  return opening && OPENING.test(opening) ? source : undefined;
}
