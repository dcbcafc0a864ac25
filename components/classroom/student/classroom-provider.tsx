"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useLive, usePush } from "@/components/live/live-provider";
import { useStudentStatus } from "@/components/live/student-status";
import type { Classroom } from "@/domain/board/student-view";

const ClassroomContext = createContext<Classroom | null>(null);

export function ClassroomProvider({ children }: { children: ReactNode }): ReactNode {
  const live = useLive();
  const { sessionId } = useStudentStatus();
  const [classroom, setClassroom] = useState<Classroom | null>(null);

  // A change of team closes the connection, so it is among the reconnections that ask again.
  useEffect(() => {
    if (!live) return undefined;
    const asking = live.keepAsking("class:read", { sessionId }, (reply) => {
      if (reply.ok) setClassroom(reply.data);
    });
    const unsubscribe = live.on("class:changed", asking.again);
    return () => {
      asking.stop();
      unsubscribe();
    };
  }, [live, sessionId]);

  usePush("class:announced", ({ sessionId: from, announcement }) => {
    if (from !== sessionId) return;
    setClassroom((known) => {
      const older = known?.announcements.filter(({ id }) => id !== announcement.id) ?? [];
      return known && { ...known, announcements: [announcement, ...older] };
    });
  });

  return <ClassroomContext value={classroom}>{children}</ClassroomContext>;
}

/** Null until the live channel has answered, and in an instructor's preview. */
export function useClassroom(): Classroom | null {
  return use(ClassroomContext);
}
