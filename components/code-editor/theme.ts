import type * as Monaco from "@/components/bundles/monaco";

const SYNTAX = {
  "": "ink",
  delimiter: "ink",
  keyword: "accent",
  type: "accent",
  string: "ok",
  regexp: "ok",
  number: "warn",
  comment: "muted",
};

/** Monaco takes six-digit colours only, which a canvas gives for any notation. */
function colourOf(token: string): string {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) throw new Error("This browser has no 2D canvas.");
  context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(
    `--color-${token}`,
  );
  return context.fillStyle;
}

/** Gives every editor the page's own colours, light or dark. */
export function followTheme({ editor }: typeof Monaco): void {
  const dark = matchMedia("screen and (prefers-color-scheme: dark)");
  function apply(): void {
    editor.defineTheme("pupitre", {
      base: dark.matches ? "vs-dark" : "vs",
      inherit: false,
      rules: Object.entries(SYNTAX).map(([token, colour]) => ({
        token,
        foreground: colourOf(colour),
      })),
      colors: {
        "editor.background": colourOf("surface"),
        "editor.foreground": colourOf("ink"),
        "editor.lineHighlightBackground": colourOf("page"),
        "editor.lineHighlightBorder": colourOf("page"),
        "editorLineNumber.foreground": colourOf("muted"),
        "editorLineNumber.dimmedForeground": colourOf("muted"),
        "editorLineNumber.activeForeground": colourOf("ink"),
        "editorIndentGuide.background1": colourOf("line"),
        "editorWidget.background": colourOf("surface"),
        "editorWidget.border": colourOf("line"),
      },
    });
    editor.setTheme("pupitre");
  }
  apply();
  dark.addEventListener("change", apply);
}
