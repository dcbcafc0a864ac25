"use client";

import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";
import { useLive, usePush } from "@/components/live/live-provider";
import { useStudentStatus } from "@/components/live/student-status";
import {
  type Announcement,
  ANNOUNCEMENTS_SHOWN,
  type Classroom,
} from "@/domain/board/student-view";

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

  // Kept apart: one may arrive while an older answer is still on its way.
  const [pushed, setPushed] = useState<Announcement[]>([]);
  usePush("class:announced", (push) => {
    if (push.sessionId === sessionId)
      setPushed((older) => [push.announcement, ...older].slice(0, ANNOUNCEMENTS_SHOWN));
  });

  const value = useMemo(() => {
    if (!classroom) return null;
    const { announcements } = classroom;
    const newer = pushed.filter(({ id }) => !announcements.some((known) => known.id === id));
    return { ...classroom, announcements: [...newer, ...announcements] };
  }, [classroom, pushed]);

  return <ClassroomContext value={value}>{children}</ClassroomContext>;
}

/** Null until the live channel has answered, and in an instructor's preview. */
export function useClassroom(): Classroom | null {
  return use(ClassroomContext);
}
