import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { InputOf, RequestName } from "@/domain/live/protocol";
import { useRequest } from "./use-request";

type RequestButtonProps<Name extends RequestName> = ComponentProps<typeof Button> & {
  request: Name;
  input: InputOf<Name>;
  onDone?: () => void;
};

/** The page is not loaded again: what changed comes back on the live channel. */
export function RequestButton<Name extends RequestName>({
  request,
  input,
  onDone,
  ...button
}: RequestButtonProps<Name>): ReactNode {
  const { run, pending, error, clearError } = useAction(useRequest(request), { refresh: false });
  return (
    <>
      <Button size="sm" {...button} aria-disabled={pending} onClick={() => run(input, onDone)} />
      {error && (
        <Dialog title="Action impossible" onClose={clearError}>
          <Notice tone="bad">{error}</Notice>
        </Dialog>
      )}
    </>
  );
}
