"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import type { Action } from "@/domain/action-result";
import { choicesOf } from "@/domain/grading/choices";
import type { Desk } from "@/domain/grading/desk-views";
import { withProposed, withToggled, withValidated } from "@/domain/grading/edit-marks";
import type { Marks } from "@/domain/grading/marks";
import { isLeft, leftAfter } from "@/domain/grading/queue";
import { graderMax } from "@/domain/grading/score-copy";
import { CorrigeDrawer } from "./corrige-drawer";
import { DeskToolbar } from "./desk-toolbar";
import { FinishedNotice } from "./finished-notice";
import { Members } from "./members";
import { RubricPane } from "./rubric-pane";
import { SaveProblems } from "./save-problems";
import { ShortcutsHelp } from "./shortcuts-help";
import { Switch } from "./switch";
import { type Place, useDesk } from "./use-desk";
import { useShortcuts } from "./use-shortcuts";
import { WorkPane, type WorkPaneHandle } from "./work-pane";

interface GradingDeskProps {
  desk: Desk;
  start: Place;
  corrige: ReactNode;
  actions: { adjust: Action; acceptLate: Action };
}

export function GradingDesk({ desk, start, corrige, actions }: GradingDeskProps): ReactNode {
  const [place, setPlace] = useState(start);
  const { teamId, partId } = place;
  const { store, rubric, queue, sheets, unreadable, unsaved } = useDesk(desk, place);
  const [switches, setSwitches] = useState({
    names: false,
    corrige: false,
    help: false,
    shortcuts: true,
  });
  const [earlierNotes, setEarlierNotes] = useState(desk.earlierNotes);
  /** In a whole exercise, the part that the digit keys reach. */
  const [rank, setRank] = useState(0);
  const scroller = useRef<HTMLElement>(null);
  const work = useRef<WorkPaneHandle>(null);
  const form = useRef<HTMLFormElement>(null);

  const sheet = sheets.get(teamId);
  const counted = sheet?.copy.counted;
  const parts = rubric.parts.filter(({ id }) => !partId || id === partId);
  const manual = parts.filter((part) => part.items.length > 0 || graderMax(part) > 0);
  const active = manual[rank % manual.length] ?? parts[0];
  const following = manual.length > 1 ? manual[(rank + 1) % manual.length] : undefined;
  const answer = sheet?.copy.versions[0]?.answer;
  const choices = answer ? choicesOf(desk.exercise.parts, answer) : [];
  const index = queue.findIndex((entry) => entry.teamId === teamId);

  const flip = (name: keyof typeof switches): void =>
    setSwitches((now) => ({ ...now, [name]: !now[name] }));
  const refocus = (): void => scroller.current?.focus({ preventScroll: true });
  function edit(change: (marks: Marks) => Marks): void {
    if (counted) store.edit(teamId, change);
  }
  function goTo(next: Place): void {
    setPlace(next);
    setRank(0);
  }
  const step = (by: 1 | -1): void =>
    goTo({ partId, teamId: queue.at((index + by) % queue.length)?.teamId ?? teamId });
  const skip = (): void =>
    goTo({ partId, teamId: leftAfter(queue, teamId, partId)[0]?.teamId ?? teamId });
  function validate(): void {
    edit((marks) => withValidated(marks, parts, counted?.id));
    refocus();
    skip();
  }
  function nextPart(): void {
    if (!partId) return setRank(rank + 1);
    const ids = rubric.parts.map(({ id }) => id);
    const next = ids[(ids.indexOf(partId) + 1) % ids.length];
    goTo({ partId: next, teamId: queue.find((entry) => isLeft(entry, next))?.teamId ?? teamId });
  }
  /** The copy on screen is fetched again once the action is done. */
  const onThisCopy =
    (action: Action): Action =>
    async (input) => {
      const result = await action(
        Object.assign({ sessionId: desk.sessionId, exerciseId: desk.exercise.id }, input),
      );
      await store.load(teamId);
      return result;
    };

  useShortcuts(switches.shortcuts, {
    refocus,
    skip,
    digit: (digit) => active && edit((marks) => withToggled(marks, active, rubric.caps, digit)),
    accept: () => active && edit((marks) => withProposed(marks, active, choices)),
    validate: () => form.current?.requestSubmit(),
    previous: () => step(-1),
    next: () => step(1),
    part: nextPart,
    points: () =>
      form.current?.querySelector<HTMLInputElement>("[data-active] [data-points]")?.select(),
    comment: () => form.current?.querySelector("textarea")?.focus(),
    annotate: () => work.current?.annotate(),
    corrige: () => flip("corrige"),
    help: () => flip("help"),
  });
  useEffect(() => {
    if (rank === 0) {
      scroller.current?.scrollTo({ top: 0 });
    } else {
      form.current?.querySelector("[data-active]")?.scrollIntoView();
      scroller.current?.querySelector(`[data-part="${active?.id}"]`)?.scrollIntoView();
    }
  }, [teamId, rank, active?.id]);

  return (
    <div className="flex flex-1 flex-col">
      <DeskToolbar {...{ desk, rubric, queue, place }} onPlace={goTo} onStep={step}>
        <Switch on={switches.corrige} cap="V" onToggle={() => flip("corrige")}>
          Corrigé
        </Switch>
        <Switch on={switches.names} onToggle={() => flip("names")}>
          Noms
        </Switch>
        <Button size="sm" onClick={() => flip("help")}>
          Raccourcis
        </Button>
      </DeskToolbar>
      <SaveProblems {...{ rubric, queue, sheets, store }} />
      <div className="grid flex-1 grid-cols-1 lg:min-h-96 lg:grid-cols-3 lg:grid-rows-1 lg:contain-size">
        <div className="flex min-h-0 flex-col lg:col-span-2">
          <section
            ref={scroller}
            aria-label="Copie"
            tabIndex={0}
            className="@container relative flex-1 p-4 pt-2 text-[0.9375rem] -outline-offset-2 focus-visible:outline-1 lg:overflow-y-auto"
          >
            {sheet ? (
              <WorkPane
                key={teamId}
                ref={work}
                {...{ desk, sheet, partId, earlierNotes }}
                flag={queue[index]?.flag ?? null}
                named={switches.names}
                acceptLate={onThisCopy(actions.acceptLate)}
                onEdit={edit}
                onNote={(text) => setEarlierNotes((notes) => [...new Set([text, ...notes])])}
              />
            ) : (
              <EmptyState title={unreadable.get(teamId) ?? "Chargement de la copie…"}>
                {unreadable.has(teamId) && (
                  <Button onClick={() => store.load(teamId)}>Réessayer</Button>
                )}
              </EmptyState>
            )}
          </section>
          {switches.corrige && <CorrigeDrawer partTitle={active?.title}>{corrige}</CorrigeDrawer>}
        </div>
        <div className="flex min-h-0 flex-col border-t bg-surface lg:border-t-0 lg:border-l">
          <FinishedNotice {...{ queue, partId }} sessionId={desk.sessionId} onNextPart={nextPart} />
          {JSON.stringify(rubric) !== JSON.stringify(desk.rubric) && (
            <Notice tone="warn" className="m-2 mb-0">
              Un autre correcteur vient de modifier le barème.
            </Notice>
          )}
          {sheet && counted && (
            <RubricPane
              key={teamId}
              ref={form}
              {...{ rubric, parts, active, following, counted, choices }}
              marks={sheet.marks}
              unsaved={unsaved}
              published={desk.published}
              onEdit={edit}
              onValidate={validate}
            >
              <Members
                members={sheet.copy.members}
                named={switches.names}
                adjust={onThisCopy(actions.adjust)}
              />
            </RubricPane>
          )}
          {sheet && !counted && (
            <p className="p-4 text-sm text-muted">
              Rien n’a été rendu à temps&nbsp;: acceptez la version tardive pour la noter.
            </p>
          )}
        </div>
      </div>
      {switches.help && (
        <ShortcutsHelp
          enabled={switches.shortcuts}
          onEnable={() => flip("shortcuts")}
          onClose={() => flip("help")}
        />
      )}
    </div>
  );
}
