import axe from "axe-core";

/** Whatever axe-core finds wrong with the page as it stands. */
export async function axeFindings(page) {
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
