import type { Paged } from "@/domain/paging";
import type { Block, SheetExercise } from "./sheet";

/** `changed` is confirmed, with later edits that no session gets until they are confirmed too. */
export type SheetState = "unconfirmed" | "confirmed" | "changed";

export interface ReviewedBlock extends Block {
  index: number;
  html: string;
}

/** One section of an imported sheet, beside a summary of the others. */
export interface SheetReview {
  id: string;
  version: number;
  state: SheetState;
  title: string;
  minutes: number;
  obstacle?: string;
  sections: { title: string; withheld: number; lacksCorrige: boolean }[];
  section: number;
  exercise?: Omit<SheetExercise, "blocks">;
  blocks: Paged<ReviewedBlock>;
}
