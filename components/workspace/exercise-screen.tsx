import { type ReactNode, useEffect } from "react";
import { AnswerPane, type AnswerPaneProps } from "./answer-pane";
import { StatementPane, type StatementPaneProps } from "./statement-pane";

/** Ctrl+S is a reflex. The draft is saved already, and the browser's dialog would only worry. */
function ignoreSaveShortcut(event: KeyboardEvent): void {
  if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key === "s")
    event.preventDefault();
}

/** The statement beside the answer, each scrolling by itself; one above the other on a phone and on paper. */
export function ExerciseScreen({
  readCorrige,
  ...props
}: StatementPaneProps & AnswerPaneProps): ReactNode {
  useEffect(() => {
    addEventListener("keydown", ignoreSaveShortcut);
    return () => removeEventListener("keydown", ignoreSaveShortcut);
  }, []);

  return (
    <div className="relative flex-1 split:min-h-96">
      <div className="split:absolute split:inset-0 split:grid split:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] split:grid-rows-1">
        <StatementPane sheet={props.sheet} readCorrige={readCorrige} />
        <AnswerPane key={props.draft?.id} {...props} />
      </div>
    </div>
  );
}
