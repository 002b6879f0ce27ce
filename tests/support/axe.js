import axe from "axe-core";
import { painted } from "./painting.js";

/** Whatever axe-core finds wrong with the page as it stands. */
export async function axeFindings(page) {
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
  const run = () => window.axe.run({ resultTypes: ["violations"] });
  const { violations } = await painted(page, () => page.evaluate(run));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
