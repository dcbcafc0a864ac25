import { Users } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useState } from "react";
import { useLive } from "@/components/live/live-provider";
import { useStudentStatus } from "@/components/live/student-status";
import { Button } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import type { EarlierText } from "@/domain/pairs/views";
import { useClassroom } from "./classroom-provider";
import type { EarlierTextsProps } from "./earlier-texts-dialog";

const EarlierTextsDialog = dynamic(
  async () => (await import("./earlier-texts-dialog")).EarlierTextsDialog,
  {
    loading: () => null,
  },
);

/** After a reconnection, what was typed offline may still be on its way to the old draft. */
const SETTLE_MS = 3000;

function EarlierTextsButton(props: EarlierTextsProps): ReactNode {
  const live = useLive();
  const { sessionId, teamId } = useStudentStatus();
  const exerciseId = props.exercise.id;
  const [texts, setTexts] = useState<EarlierText[]>([]);
  const [open, setOpen] = useState(false);
  const [seen, setSeen] = useState(false);

  useEffect(() => {
    if (!live) return undefined;
    const asking = live.keepAsking("pair:earlier", { sessionId, teamId, exerciseId }, (reply) => {
      if (reply.ok) setTexts(reply.data);
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = live.whenOnline(() => {
      clearTimeout(timer);
      timer = setTimeout(asking.again, SETTLE_MS);
    });
    return () => {
      asking.stop();
      unsubscribe();
      clearTimeout(timer);
    };
  }, [live, sessionId, teamId, exerciseId, open]);

  if (texts.length === 0) return null;
  return (
    <>
      <Button variant="quiet" size="sm" onClick={() => setOpen(true)}>
        <Users /> <span className="max-sm:sr-only">Textes précédents</span>
        {!seen && texts.some(({ editedSince }) => editedSince) && (
          <Badge tone="warn">À relire</Badge>
        )}
      </Button>
      {open && (
        <EarlierTextsDialog
          {...props}
          texts={texts}
          onClose={() => {
            setOpen(false);
            setSeen(true);
          }}
        />
      )}
    </>
  );
}

/** What the student wrote for this exercise before their team changed. Nothing if there is none. */
export function EarlierTexts(props: EarlierTextsProps): ReactNode {
  return useClassroom()?.hasFormerTeams && <EarlierTextsButton {...props} />;
}
