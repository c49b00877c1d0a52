import axe from "axe-core";
import { chromium, type Page } from "playwright-core";

export const screens = { desktop: { width: 1280, height: 860 }, phone: { width: 390, height: 844 } };

/** Debian's `chromium`, headless. It resolves no name and takes no proxy, so it reaches loopback alone. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
    env: { PATH: process.env.PATH ?? "" },
  });
}

/** What axe finds, its best practices included. It is evaluated, since a content policy may refuse a script element. */
export async function accessibilityViolations(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations.map(({ id, nodes: [first] }) => `${id}: ${first.html} ${first.failureSummary}`);
}
