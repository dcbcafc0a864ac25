import { parseDocument } from "yaml";
import { counted } from "@/domain/plural";
import { Refusal } from "@/domain/refusal";
import { blankAnswerCells } from "./answer-cells";
import { blocksOf } from "./blocks";
import { hideEnclosures } from "./enclosures";
import type { Section } from "./exercise-list";
import { MAX_SHEET_LINES, MAX_SHEET_MINUTES } from "./limits";
import { linesOf } from "./lines";
import { blankMarkedOptions } from "./marked-options";
import { measuresOf, rubricItemsOf, statedMinutes } from "./measures";
import { headingText } from "./openings";
import { outlined } from "./outline";
import { Sections } from "./sections";
import { ANSWER_FIELD, type Block, type Sheet, type SheetExercise, textIn } from "./sheet";
import { namesAnAnswer, namesAnAnswerKey } from "./vocabulary";

const DEFAULT_MINUTES = 60;
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const OTHER_FORMAT = /\0|^\s*(?:\{\s*"|\{\\rtf|%PDF|<!doctype html|<\?xml|\\documentclass)/i;

/** Splits a Markdown sheet into what students get and what stays private. Nothing in it is run. */
export function readSheet(text: string, fallbackTitle: string): Sheet {
  const source = text.replace(/\r\n?|[\u2028\u0085]/g, "\n");
  if (OTHER_FORMAT.test(source)) {
    throw new Refusal(
      "invalid",
      "Ce fichier n’est pas du Markdown : exportez votre feuille en .md.",
    );
  }
  if (source.split("\n", MAX_SHEET_LINES + 1).length > MAX_SHEET_LINES) {
    throw new Refusal(
      "too_large",
      `Une feuille compte ${counted(MAX_SHEET_LINES, "ligne")} au plus : découpez celle-ci.`,
    );
  }
  if (!source.trim()) throw new Refusal("invalid", "Ce fichier est vide.");

  const [frontMatter = "", , settings = ""] = FRONT_MATTER.exec(source) ?? [];
  const lines = linesOf(source.slice(frontMatter.length));
  hideEnclosures(lines);
  blankMarkedOptions(lines);
  blankAnswerCells(lines);
  const heading = outlined(lines).find((line) => line.isTitle);
  const sections = new Sections(lines);

  const topmost = sections.intro.lines.find((line) => line.depth === 1 && !line.hidden);
  const title =
    (heading && headingText(heading)) ||
    titleIn(settings) ||
    (topmost && headingText(topmost)) ||
    fallbackTitle;
  const exercises = sections.exercises.all.map((section) => exerciseOf(section, title));
  let intro = blocksOf(sections.intro.lines, false);
  if (namesAnAnswerKey(title) && !exercises.some(({ blocks }) => textIn("statement", blocks)))
    intro = asAnswerKey(intro);
  if (frontMatter)
    intro.unshift({ text: frontMatter, place: "withheld", reason: "En-tête du fichier" });
  const total = exercises.reduce((sum, { minutes = 0 }) => sum + minutes, 0);
  const minutes =
    statedMinutes(textIn("statement", intro)) ??
    (Math.min(total, MAX_SHEET_MINUTES) || DEFAULT_MINUTES);
  return { title, minutes, intro, exercises };
}

function titleIn(frontMatter: string): string | undefined {
  const title: unknown = parseDocument(
    `title: ${/^title ?[:=](.*)/m.exec(frontMatter)?.[1] ?? ""}`,
  ).get("title");
  return typeof title === "string" ? title : undefined;
}

function asAnswerKey(blocks: Block[]): Block[] {
  const reason = "Le titre annonce un corrigé";
  return blocks.map((block) => ({ ...block, place: "withheld", reason }));
}

function exerciseOf({ opening, lines }: Section, sheetTitle: string): SheetExercise {
  const heading = opening?.text ?? sheetTitle;
  const { title, minutes, points } = measuresOf(opening?.title ?? sheetTitle);
  let blocks = blocksOf(lines, true);
  // Under the title « Corrigé », an exercise with no marked answer may be nothing but its answer.
  const isAnswerKey = namesAnAnswer(heading) || namesAnAnswerKey(sheetTitle);
  if (isAnswerKey && !blocks.some((block) => block.place === "corrige"))
    blocks = asAnswerKey(blocks);
  const shown = lines.filter((line) => !line.hidden && !line.code && !line.isTitle);
  return {
    title: title || measuresOf(heading).title.replace(/\s*[.:]$/, ""),
    minutes: minutes ?? statedMinutes(textIn("statement", blocks)),
    points,
    blocks,
    fields: [ANSWER_FIELD],
    items: rubricItemsOf(shown.map((line) => line.shown)),
  };
}
