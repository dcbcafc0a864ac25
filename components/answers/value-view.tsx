import type { ReactNode } from "react";
import { MermaidDiagram } from "@/components/diagrams/mermaid-diagram";
import type { Answer } from "@/domain/answers/answer";
import { mermaidSource } from "@/domain/answers/diagram";
import { isBlank } from "@/domain/answers/table-rows";
import { chosenLabels, isAnswered, type Question } from "@/domain/answers/values";

interface ValueViewProps {
  question: Question;
  answerKey: string;
  answer: Answer;
  photoUrl: (uploadId: string) => string;
}

export function NoAnswer(): ReactNode {
  return <p className="text-muted italic">Sans réponse</p>;
}

export function ValueView({ question, answerKey, answer, photoUrl }: ValueViewProps): ReactNode {
  if (!isAnswered(question, answerKey, answer)) return <NoAnswer />;
  const text = answer.texts[answerKey] ?? "";

  if (question.kind === "choice") {
    return (
      <ul className="flex flex-wrap gap-1.5">
        {chosenLabels(question, answerKey, answer).map((label) => (
          <li key={label} className="rounded-md bg-accent-soft px-2 py-0.5 font-medium text-ink">
            {label}
          </li>
        ))}
      </ul>
    );
  }
  if (question.kind === "text") {
    return (
      <p data-answer-key={answerKey} className="wrap-anywhere whitespace-pre-wrap">
        {text}
      </p>
    );
  }

  const photo = answer.photos[answerKey];
  const mermaid = mermaidSource(text);
  return (
    <div className="space-y-2">
      {mermaid && <MermaidDiagram key={mermaid} source={mermaid} label={question.label} />}
      {!isBlank(text) && (
        <pre
          data-answer-key={answerKey}
          tabIndex={0}
          className="overflow-x-auto rounded-lg bg-sunken p-3 font-mono text-[0.8125rem] leading-snug [font-variant-ligatures:none] print:text-[0.6875rem] print:whitespace-pre-wrap"
        >
          {text}
        </pre>
      )}
      {photo && (
        <img
          src={photoUrl(photo)}
          alt={`${question.label}, pièce jointe`}
          className="max-h-[40rem] max-w-full rounded-lg border border-line"
        />
      )}
    </div>
  );
}
