import { z } from "zod";
import { id, requiredText } from "@/domain/inputs";
import { MAX_COMMENT_LENGTH, MAX_NOTES, MAX_REASON_LENGTH } from "./limits";

const partMarksSchema = z.object({
  ticked: z.array(id).max(200),
  /** Typed directly: replaces the sum of the ticked items, never the checked points. */
  typed: z.int().optional(),
  /** Replaces the checked points. */
  override: z
    .object({
      points: z.int(),
      reason: requiredText("Motif", MAX_REASON_LENGTH),
    })
    .optional(),
  /** The submission on which a grader declared this part finished. */
  validatedOn: id.optional(),
});

const noteSchema = z.object({
  id,
  authorId: id,
  text: requiredText("Annotation", MAX_COMMENT_LENGTH),
  partId: id.optional(),
  /** A passage of `Answer.texts[key]`, as it read when it was commented. */
  anchor: z
    .object({
      key: z.string().max(500),
      start: z.int().min(0),
      quote: z
        .string()
        .max(MAX_COMMENT_LENGTH, "Ce passage est trop long\u00a0: sélectionnez-en moins."),
    })
    .optional(),
});

export const marksSchema = z.object({
  parts: z.record(id, partMarksSchema),
  caps: z.array(id).max(200),
  notes: z
    .array(noteSchema)
    .max(MAX_NOTES, `Une copie reçoit ${MAX_NOTES}\u00a0annotations au plus.`),
  // Saved while it is typed, so it must come back exactly as it was sent.
  comment: z
    .string()
    .max(MAX_COMMENT_LENGTH, `Commentaire\u00a0: ${MAX_COMMENT_LENGTH} caractères au plus.`)
    .refine((text) => !text.includes("\0"), "Ce commentaire contient un caractère nul."),
});

export type PartMarks = z.infer<typeof partMarksSchema>;
export type Note = z.infer<typeof noteSchema>;
/** What graders decided about one copy. Points are derived from it, and never stored. */
export type Marks = z.infer<typeof marksSchema>;
export type Anchor = NonNullable<Note["anchor"]>;
