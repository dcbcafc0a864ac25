import { formatMark } from "@/domain/grading/mark-labels";
import type { Mark } from "@/domain/grading/student-marks";
import type { SessionMarks, StudentRow } from "@/domain/grading/views";

/** Text, or a mark that each format writes in its own way. */
export type TableCell = string | Mark;

/** The header, then a row for each student. */
export function marksTable({ title, exercises, students }: SessionMarks): TableCell[][] {
  const header = [
    "Nom",
    "Prénom",
    "Adresse de courriel",
    "Numéro d’étudiant",
    "Groupe",
    ...exercises.map((exercise, index) => `Exercice ${index + 1} – ${exercise.title} (sur 20)`),
    `Note – ${title} (sur 20)`,
    "État",
    "Commentaires",
  ];
  const rows = students.map((student) => [
    student.lastName,
    student.firstName,
    student.email,
    student.studentNumber ?? "",
    student.group ?? "",
    ...student.exercises,
    student.module,
    student.module.points === null ? formatMark(student.module) : "Corrigé",
    commentsOf(student),
  ]);
  return [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replace(/\p{Cc}+/gu, " ").trim() : cell)),
  );
}

function commentsOf({ comments }: StudentRow): string {
  return comments
    .flatMap((comment, index) => (comment ? `Exercice ${index + 1} : ${comment}` : []))
    .join(" — ");
}
