import { useEffect } from "react";
import { useLive } from "@/components/live/live-provider";
import { useStudentStatus } from "@/components/live/student-status";
import { ADVICE, type Report } from "@/domain/reports/report";
import { useClassroom } from "./classroom-provider";

/** Tells the class board how each « Exécuter » went. Offline, the board simply misses that run. */
export function useReportRun(exerciseId: string, report: Report | null | undefined): void {
  const live = useLive();
  const { sessionId } = useStudentStatus();
  const inClass = useClassroom() !== null;
  useEffect(() => {
    if (!report || !inClass) return;
    const checks = report.checks.filter(({ criterion }) => criterion !== ADVICE);
    const passed = checks.filter((check) => check.passed).length;
    void live?.request("class:ran", { sessionId, exerciseId, passed, total: checks.length });
  }, [live, inClass, sessionId, exerciseId, report]);
}
