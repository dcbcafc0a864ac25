import type { Actor } from "@/domain/accounts";
import { actorFromCookies } from "@/server/auth/actor";
import { outcomeOf, signedOut } from "@/server/outcome";

const STATUS = {
  unauthenticated: 401,
  forbidden: 404,
  invalid: 400,
  conflict: 409,
  too_large: 413,
  too_many: 429,
  failed: 500,
};

/** A route handler for someone signed in. A refusal becomes a status and an `ActionResult` in JSON. */
export function route<P = Record<string, string>>(
  handle: (actor: Actor, params: P, request: Request) => Promise<Response>,
): (request: Request, context: { params: Promise<P> }) => Promise<Response> {
  return async (request, context) => {
    const result = await outcomeOf(async () => {
      const actor = await actorFromCookies(request.headers.get("cookie"));
      if (!actor) throw signedOut();
      return handle(actor, await context.params, request);
    });
    const response = result.ok
      ? result.data
      : Response.json(result, { status: STATUS[result.code] });
    if (!response.headers.has("cache-control"))
      response.headers.set("cache-control", "private, no-store");
    return response;
  };
}
