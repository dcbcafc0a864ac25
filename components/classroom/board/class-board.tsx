"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Page, PageHeader } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { useRefreshOnChange } from "../use-refresh-on-change";
import { ProjectedBoard } from "./projected-board";
import { TeacherBoard, type TeacherBoardProps } from "./teacher-board";
import { useBoard } from "./use-board";

export function ClassBoard(props: TeacherBoardProps): ReactNode {
  const { board, problem } = useBoard(props.sessionId);
  // In the address, so that a reload on the projector shows no name.
  const projected = useSearchParams().has("projecteur");
  const go = (query: string): void => history.pushState(null, "", location.pathname + query);
  useRefreshOnChange(props.sessionId);

  const notice = problem && <Notice tone="warn">Le tableau n’est plus à jour. {problem}</Notice>;
  if (!board) {
    return (
      <Page width="full">
        <PageHeader title="Suivi en direct" lead="Connexion à la classe…" />
        {notice}
      </Page>
    );
  }
  return projected ? (
    <ProjectedBoard board={board} exercises={props.exercises} onLeave={() => go("")}>
      {notice}
    </ProjectedBoard>
  ) : (
    <TeacherBoard {...props} board={board} onProject={() => go("?projecteur")}>
      {notice}
    </TeacherBoard>
  );
}
