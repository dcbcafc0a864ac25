import { UNREACHABLE } from "@/components/ui/use-action";
import type { ActionResult } from "@/domain/action-result";

/** Asks one of our route handlers, whose refusals already have the shape of a result. */
export async function fetchJson<Data>(
  path: string,
  init?: RequestInit,
): Promise<ActionResult<Data>> {
  try {
    const response = await fetch(path, init);
    const body: unknown = await response.json();
    return response.ok ? { ok: true, data: body as Data } : (body as ActionResult<never>);
  } catch {
    return UNREACHABLE;
  }
}
