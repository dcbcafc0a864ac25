import type { ReactNode } from "react";
import { type Answer, cellKey, CODE_KEY } from "@/domain/answers/answer";
import { photoPath } from "@/domain/answers/photo";
import { isBlank, rowHeading } from "@/domain/answers/table-rows";
import { meaningfulRows } from "@/domain/answers/values";
import type { FormPart, TableField } from "@/domain/content/fields";
import type { PublicExercise } from "@/domain/content/module";
import { CodeView } from "./code-view";
import { RowLabel } from "./row-label";
import { NoAnswer, ValueView } from "./value-view";

interface AnswerViewProps {
  exercise: Pick<PublicExercise, "parts" | "code">;
  answer: Answer;
  /** Only this part of the form, without its title; `CODE_KEY` for the code alone. */
  partId?: string;
  /** Of the parts' titles. */
  headingLevel?: 2 | 3 | 4;
  photoUrl?: (uploadId: string) => string;
}

interface TableViewProps {
  table: TableField;
  parts: FormPart[];
  answer: Answer;
}

function TableView({ table, parts, answer }: TableViewProps): ReactNode {
  const rows = meaningfulRows(table, parts, answer);
  if (rows.length === 0) return <NoAnswer />;
  const heading = rowHeading(table);
  return (
    <div className="@container">
      <table className="stacking-table" aria-label={table.label}>
        <thead>
          <tr>
            {heading && <th scope="col">{heading}</th>}
            {table.columns.map((column) => (
              <th key={column.id} scope="col">
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {heading && <RowLabel row={row} />}
              {table.columns.map((column) => (
                <td key={column.id} data-label={column.label}>
                  <ValueView
                    question={column}
                    answerKey={cellKey(table.id, row.id, column.id)}
                    answer={answer}
                    photoUrl={photoPath}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/**
 * An answer to read. Whatever a student typed is shown as text, never parsed as Markdown or HTML,
 * in an element whose `data-answer-key` is its key and whose `textContent` is exactly that text.
 */
export function AnswerView({
  exercise: { parts, code },
  answer,
  partId,
  headingLevel = 3,
  photoUrl = photoPath,
}: AnswerViewProps): ReactNode {
  const Heading = `h${headingLevel}` as const;
  const isShown = (id: string): boolean => partId === undefined || partId === id;
  const source = answer.texts[CODE_KEY] ?? "";
  return (
    <div className="space-y-7">
      {code && isShown(CODE_KEY) && (isBlank(source) ? <NoAnswer /> : <CodeView source={source} />)}
      {parts
        .filter((part) => isShown(part.id))
        .map((part) => (
          <section key={part.id} className="space-y-4">
            {!partId && <Heading className="font-semibold">{part.title}</Heading>}
            <dl className="space-y-4">
              {part.fields.map((field) => (
                <div key={field.id} className="break-inside-avoid">
                  <dt className="mb-1 text-[0.875em] font-medium text-muted">{field.label}</dt>
                  <dd>
                    {field.kind === "table" ? (
                      <TableView table={field} parts={parts} answer={answer} />
                    ) : (
                      <ValueView
                        question={field}
                        answerKey={field.id}
                        answer={answer}
                        photoUrl={photoUrl}
                      />
                    )}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
    </div>
  );
}
