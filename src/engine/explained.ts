import type { Results } from "../core/results.js";
import { checksOf } from "../core/state.js";

/** With each finding's rule explained. A run with no finding never loads the catalogue. */
export async function explained(results: Results, rulesPage: string | undefined): Promise<Results> {
  const hasFindings = checksOf(results).some(([, { tasks }]) => tasks.some(({ findings }) => findings.length > 0));
  return hasFindings ? (await import("../rules/results.js")).withRules(results, rulesPage) : results;
}
