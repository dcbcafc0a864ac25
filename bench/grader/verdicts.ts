import { chromium, type Page } from "@playwright/test";
import config from "@/playwright.config";
import { REFERENCE } from "@/tests/fixtures/resilience/corpus";
import { loginCookie, makeClass } from "@/tests/support/factories";
import { replaceCode } from "@/tests/support/replace-code";
import { startServer } from "@/tests/support/server";

const SAMPLES = 25;

/** From the click to the moment when the report that prints `word` is on the page. */
async function timeClick(
  page: Page,
  button: string,
  panel: string,
  round: number,
): Promise<number> {
  const word = `${button} ${round}.`;
  await replaceCode(page, /Votre code/, `${REFERENCE}\nconsole.log("${word}");`);
  // A student does not click while the editor is still digesting a paste.
  await page.waitForTimeout(500);
  const elapsed = await page.getByRole("button", { name: button, exact: true }).evaluate(
    (element: HTMLElement, word) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        new MutationObserver((_, observer) => {
          const consoles = [...document.querySelectorAll("[aria-label=Console]")];
          if (!consoles.some(({ textContent }) => textContent.includes(word))) return;
          observer.disconnect();
          resolve(performance.now() - start);
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
        element.click();
      }),
    word,
  );
  await page.getByRole("tabpanel", { name: panel }).waitFor();
  return elapsed;
}

async function measure(
  page: Page,
  name: string,
  button: string,
  panel: string,
): Promise<Record<string, number>> {
  const times: number[] = [];
  for (let round = 0; round <= SAMPLES; round++)
    times.push(await timeClick(page, button, panel, round));
  const [first = NaN, ...warm] = times;
  const at = (share: number): number =>
    warm.toSorted((a, b) => a - b)[Math.ceil(share * warm.length) - 1] ?? NaN;
  return { [`${name}FirstMs`]: first, [`${name}P50Ms`]: at(0.5), [`${name}P95Ms`]: at(0.95) };
}

/** « Exécuter » and « Rendre », in Chromium against an idle production server. */
export async function measureVerdicts(): Promise<Record<string, number>> {
  const server = await startServer();
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const { sessionId, students } = await makeClass({ students: 1 });
    const { name, value } = await loginCookie({ id: students[0]?.id ?? "" });
    const page = await browser.newPage();
    await page.context().addCookies([{ name, value, url: server.url }]);
    await page.goto(`${server.url}/classe/${sessionId}/resilience`);
    await page.getByText("Échap puis Tab").waitFor();
    return {
      ...(await measure(page, "run", "Exécuter", "Résultats")),
      ...(await measure(page, "submit", "Rendre", "Copie rendue")),
    };
  } finally {
    await browser.close();
    await server.remove();
  }
}
