import type { Actor } from "@/domain/accounts";
import { renderMarkdown } from "@/domain/markdown";
import { pageOf } from "@/domain/paging";
import { readable } from "@/domain/sheets/readable";
import type { SheetReview } from "@/domain/sheets/review";
import { sectionsOf } from "@/domain/sheets/sheet";
import { obstacleIn } from "@/domain/sheets/to-module";
import { requireSheet } from "./own-sheet";

export async function reviewSheet(
  actor: Actor,
  { id, section: asked, page }: { id: string; section?: number; page: number },
): Promise<SheetReview> {
  const { sheet, version, state } = await requireSheet(actor, id);
  const sections = sectionsOf(sheet);
  const first = Math.max(
    0,
    sections.findIndex((blocks) => blocks.length > 0),
  );
  const section = asked !== undefined && sections[asked] ? asked : first;
  const shown = pageOf(
    sections[section]!.map((block, index) => ({ ...block, index })),
    page,
  );
  const exercise = sheet.exercises[section - 1];
  return {
    id,
    version,
    state,
    title: sheet.title,
    minutes: sheet.minutes,
    obstacle: obstacleIn(sheet),
    sections: sections.map((blocks, index) => ({
      title: index === 0 ? "Introduction" : `${index}. ${sheet.exercises[index - 1]!.title}`,
      withheld: blocks.filter((block) => block.place === "withheld").length,
      lacksCorrige: index > 0 && !blocks.some((block) => block.place === "corrige"),
    })),
    section,
    exercise: exercise && {
      title: exercise.title,
      minutes: exercise.minutes,
      points: exercise.points,
      fields: exercise.fields,
      items: exercise.items,
    },
    blocks: {
      ...shown,
      items: shown.items.map((block) => ({ ...block, html: renderMarkdown(readable(block.text)) })),
    },
  };
}
