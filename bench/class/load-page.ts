import type { Run } from "./timed-connection";

export async function loadPage(
  run: Run,
  path: string,
  cookie: string,
  dueAt = performance.now(),
): Promise<void> {
  const { measures } = run;
  try {
    const response = await fetch(run.url + path, { headers: { cookie }, redirect: "manual" });
    await response.arrayBuffer();
    if (response.ok) measures.record("page", dueAt);
    else measures.errors.push(`page: ${response.status}`);
  } catch {
    if (!run.expectsDrops) measures.errors.push("page: no answer");
  }
}
