import { route } from "@/app/route-handler";
import { readVisibleChecks } from "@/server/checks/read-visible-checks";
import { runVisibleChecks } from "@/server/checks/run-visible-checks";

interface Params {
  id: string;
  exercise: string;
}

/** Redirects to an address that names the version, which a browser can keep for use offline. */
export const GET = route<Params>(async (actor, { id, exercise }, request) => {
  const { hash, code } = await readVisibleChecks(actor, { sessionId: id, exerciseId: exercise });
  if (new URL(request.url).searchParams.get("version") !== hash) {
    return new Response(null, { status: 307, headers: { location: `?version=${hash}` } });
  }
  return new Response(code, {
    headers: {
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "private, max-age=86400, immutable",
    },
  });
});

export const POST = route<Params>(async (actor, { id, exercise }, request) =>
  Response.json(
    await runVisibleChecks(actor, {
      sessionId: id,
      exerciseId: exercise,
      source: await request.text(),
    }),
  ),
);
