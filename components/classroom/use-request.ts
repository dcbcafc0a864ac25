import { NO_CONNECTION } from "@/components/live/connection";
import { useLive } from "@/components/live/live-provider";
import type { ActionResult } from "@/domain/action-result";
import type { InputOf, OutputOf, RequestName } from "@/domain/live/protocol";

/** A request of the live channel in the shape of a server action, for `useAction` and the UI kit. */
export function useRequest<Name extends RequestName>(
  name: Name,
): (input: unknown) => Promise<ActionResult<OutputOf<Name>>> {
  const live = useLive();
  return async (input) => (await live?.request(name, input as InputOf<Name>)) ?? NO_CONNECTION;
}
