import { chromium, type Page } from "@playwright/test";
import config from "@/playwright.config";
import { loginCookie } from "@/tests/support/factories";

const COPIES = 20;
/** Far less than anyone takes to read a copy. */
const READING_MS = 200;

/** From the key's own timestamp to the frame after the next copy's rubric is on screen. */
async function pressAndTime(page: Page): Promise<number> {
  const watch = await page.evaluateHandle(`(() => {
    const before = document.querySelector("form[aria-label=Barème]");
    return { delay: new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
      const look = () => {
        const now = document.querySelector("form[aria-label=Barème]");
        if (now && now !== before) setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    }, { once: true, capture: true })) };
  })()`);
  await page.keyboard.press("Enter");
  return (await watch.getProperty("delay")).evaluate((delay) => delay as Promise<number>);
}

/** Grades copies in Chromium, and gives each delay to the next one, shortest first. */
export async function timeNextCopy(url: string, grader: { id: string }): Promise<number[]> {
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page = await browser.newPage({ viewport: config.use?.viewport });
    const { name, value } = await loginCookie(grader);
    await page.context().addCookies([{ name, value, url: new URL(url).origin }]);
    await page.goto(url);
    await page.getByRole("button", { name: "Raccourcis", disabled: false }).waitFor();
    const delays: number[] = [];
    while (delays.length < COPIES) {
      await page.keyboard.press("Digit1");
      await page.waitForTimeout(READING_MS);
      delays.push(await pressAndTime(page));
    }
    return delays.sort((a, b) => a - b);
  } finally {
    await browser.close();
  }
}
