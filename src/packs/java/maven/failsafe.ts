// Failsafe fails no build until its `verify` goal, which we do not reach. It leaves that goal a summary.
import { join } from "../../../core/paths.js";
import { BadReport } from "../../../formats/report.js";
import { reportRoot, textAt } from "../../../formats/xml.js";
import type { Stop } from "../project/builder.js";
import { executionsOf, type Module, pluginIn } from "./model.js";

export const summaryFilesOf = (module: Module): string[] =>
  executionsOf(pluginIn(module, "maven-failsafe-plugin"), "integration-test").map((execution) => {
    const own = execution.setting("summaryFile")[0]?.text.trim();
    return own ? module.place(own) : join(module.target, "failsafe-reports/failsafe-summary.xml");
  });

export function stopsInSummary(text: string): Stop[] {
  const root = reportRoot(text);
  if (root.name !== "failsafe-summary") throw new BadReport("is not Failsafe's summary");
  const step = "Failsafe";
  // The stack is Maven's own.
  const crash = textAt(root, "failureMessage")?.replace(/^\tat .*\n?/gm, "");
  if (root.attributes.timeout === "true") return [{ step, message: "There was a timeout in the fork." }];
  if (crash) return [{ step, message: crash }];
  const hasFailures = ["errors", "failures"].some((name) => Number(textAt(root, name)) > 0);
  return hasFailures ? [{ step, runsTests: true, message: "Its summary counts tests that failed." }] : [];
}
