import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { ClassNotices } from "@/components/classroom/student/class-notices";
import { ClassroomProvider } from "@/components/classroom/student/classroom-provider";
import { HandButton } from "@/components/classroom/student/hand-button";
import { LiveProvider } from "@/components/live/live-provider";
import { StudentStatusProvider } from "@/components/live/student-status";
import { ClassBar } from "@/components/workspace/class-bar";
import { ConnectionNotice } from "@/components/workspace/connection-notice";
import { fullName } from "@/domain/accounts";
import { studentStatus } from "@/server/sessions/student-status";
import { readClassOutline } from "@/server/workspace/read-class-outline";

export default async function ClassLayout({
  params,
  children,
}: IdParams & { children: ReactNode }): Promise<ReactNode> {
  const { id } = await params;
  const { user, outline, status } = await load(async (actor) => ({
    user: { id: actor.id, name: fullName(actor) },
    outline: await readClassOutline(actor, id),
    status: await studentStatus(actor, id),
  }));
  return (
    <LiveProvider user={user}>
      <StudentStatusProvider sessionId={id} initial={status}>
        <ClassroomProvider>
          <ClassBar outline={outline}>
            <HandButton />
          </ClassBar>
          <ConnectionNotice />
          <ClassNotices />
          {children}
        </ClassroomProvider>
      </StudentStatusProvider>
    </LiveProvider>
  );
}
