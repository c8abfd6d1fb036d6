import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Fails if axe finds anything serious or critical. It comes in by the debugger, so the page's policy stays on. */
export async function expectAccessible(page) {
  // Legacy mode only leaves out frames from other origins, and saves opening a page for each run.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
}
