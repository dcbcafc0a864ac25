import { AxeBuilder } from "@axe-core/playwright";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { loginCookie } from "./factories";
import { startServer, type TestServer } from "./server";

export { expect };

interface Fixtures {
  /** Shared by the tests of one worker. `test.use({ ownServer: {} })` gives an empty one, with those settings. */
  server: TestServer;
  ownServer: Record<string, string> | undefined;
  /** Console errors that this test causes on purpose. Push to it. */
  expectedErrors: RegExp[];
  /** A page in a browser of its own, signed in as that person, or as nobody. */
  pageAs: (user: { id: string } | null, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures, { sharedServer: () => Promise<TestServer> }>({
  ownServer: [undefined, { option: true }],
  sharedServer: [
    async ({}, use) => {
      let started: TestServer | undefined;
      await use(async () => (started ??= await startServer()));
      await started?.remove();
    },
    { scope: "worker" },
  ],
  server: [
    async ({ ownServer, sharedServer }, use, info) => {
      const server = await (ownServer ? startServer(ownServer) : sharedServer());
      const before = server.output().length;
      await server.attach();
      await use(server);
      if (info.status !== info.expectedStatus)
        console.log(`Server output:\n${server.output().slice(before).slice(-4000)}`);
      if (ownServer) await server.remove();
    },
    { auto: true },
  ],
  expectedErrors: async ({}, use) => use([]),
  pageAs: async ({ browser, server, expectedErrors }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (user, options = {}) => {
      const baseURL = options.baseURL ?? server.url;
      const context = await browser.newContext({
        locale: "fr-FR",
        timezoneId: "Asia/Tokyo",
        ...options,
        baseURL,
      });
      contexts.push(context);
      context.on("console", (message) => {
        if (message.type() === "error")
          faults.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("request", (request) => {
        const foreign =
          /^https?:/.test(request.url()) &&
          new URL(request.url()).origin !== new URL(baseURL).origin;
        if (foreign) faults.push(`Request to another origin: ${request.url()}`);
      });
      if (user) {
        const { name, value } = await loginCookie(user);
        await context.addCookies([{ name, value, url: baseURL, httpOnly: true }]);
      }
      return context.newPage();
    });
    const unexpected = faults.filter(
      (fault) => !expectedErrors.some((pattern) => pattern.test(fault)),
    );
    for (const context of contexts) await context.close();
    expect(unexpected, "console errors and foreign requests").toEqual([]);
  },
});

/** WCAG 2.2 AA in both themes. Only contrast depends on the theme, so the second pass checks that alone. */
export async function expectAccessible(page: Page) {
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await axe().withRules(["color-contrast", "link-in-text-block"]).analyze();
  await page.emulateMedia({ colorScheme: "light" });
  const light = await axe()
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  const found = [...light.violations, ...dark.violations].flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
  expect(found, `accessibility of ${page.url()}`).toEqual([]);
}
