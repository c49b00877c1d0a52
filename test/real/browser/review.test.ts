import { afterAll, expect, test } from "vitest";
import { renderReviewComment, renderReviewSummary } from "../../../src/report/review-texts.ts";
import { findingMarker } from "../../../src/task/review-markers.ts";
import { evidenceOf, opinion, refuted, reproduced, reviewed, reviewTarget } from "../../report/review-samples.ts";
import { launchBrowser } from "../../rig/browser.ts";
import { asOnGitHub, screenshotPath } from "../../rig/render.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

test("a review shows its reproduced finding on the first screen, and folds tests and refuted findings", async () => {
  const commented = [{ ...opinion, ...reproduced, line: 6 }, opinion];
  const outside = { ...opinion, path: "src/cart.js", line: 88, suggestion: "const total = sum(prices);" };
  const result = reviewed({
    findings: [...commented, { ...outside, text: "This caller still passes a `Set`." }, { ...opinion, ...refuted }],
    evidence: evidenceOf("passed"),
    generated: ["package-lock.json"],
  });
  const texts = [
    renderReviewSummary(result, reviewTarget, { commented, fixed: 1 }),
    ...commented.map((finding) => `${findingMarker(result.start, finding)}\n${renderReviewComment(finding, true)}`),
  ];
  const page = await browser.newPage({ viewport: { width: 844, height: 620 } });
  await page.setContent(asOnGitHub(...texts));
  await page.screenshot({ path: screenshotPath("review"), fullPage: true });

  expect((await page.getByText("Reproduced", { exact: true }).first().boundingBox())!.y).toBeLessThan(600);
  expect(await page.locator("article").nth(1).innerText()).toMatch(/^Reproduced/);
  for (const text of ["An empty list throws.", "2 !== 3"]) expect(await page.getByText(text).isVisible()).toBe(false);
  expect(await page.locator("body").innerText()).not.toContain("aid:");
});
