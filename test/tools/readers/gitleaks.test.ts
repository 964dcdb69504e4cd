import { expect, it } from "vitest";
import { changed, reads, recorded } from "../../support/recordings.js";

const leak = (File: string, Secret = "s", more = {}) => ({
  RuleID: "r",
  Description: "A key.",
  File,
  StartLine: 0,
  Secret,
  ...more,
});
const CANARIES = [leak("c1", "c"), leak("c2", "c")];
const SCANNED = "INF scanned ~30 bytes\n";
const scan = (report: object[], more = {}) => ({
  report,
  canaries: ["c1", "c2"],
  canaryBytes: 10,
  stderr: SCANNED,
  ...more,
});
const history = (report: object[], more = {}) => ({
  history: {
    run: { code: 0, stdout: "", stderr: "", report: JSON.stringify(report), ...more },
    segments: [
      { file: "b", copy: "b", firstLine: 2, lastLine: 3 },
      { file: "b", copy: "b", firstLine: 4, lastLine: 9, commit: "123456789" },
    ],
  },
});

reads("gitleaks", {
  "canaries are no evidence": [scan(CANARIES), "passed: no problems in 10 bytes"],
  "one canary is enough": [scan([leak("c2")]), "passed: no problems in 20 bytes"],
  "only canaries were read": [scan(CANARIES, { canaryBytes: 15 }), "skipped"],
  "no canary is found": [scan([]), "inconclusive: gitleaks missed a planted secret"],
  "a finding stands without one": [
    scan([leak("a")]),
    "failed: 1 problem in 20 bytes",
    "error r a:1 A key. Remove it",
    { findings: [{ secret: "s" }], otherwise: { state: "inconclusive" } },
  ],
  "a secret is left in a commit": [
    scan([...CANARIES, leak("a")], history([leak("b", "s", { StartLine: 5 }), leak("b", "t", { StartLine: 4 })])),
    "failed",
    "error r a:1",
    "error r b:1 A key. It is gone from the files, but commit 1234567 has it",
  ],
  "the base had it already": [
    scan(CANARIES, history([leak("b", "t", { StartLine: 2 }), leak("b", "t", { StartLine: 4 })])),
    "passed",
  ],
  "a match runs from one version into the next": [
    scan(CANARIES, history([leak("b", "t", { StartLine: 3, EndLine: 4 })])),
    "passed",
  ],
  "the commits are clean": [scan(CANARIES, history([])), "passed"],
  "the scan of the commits crashes": [
    scan(CANARIES, history([], { code: 1 })),
    "inconclusive: gitleaks exited with code 1",
  ],
  "it cannot open a commit's file": [
    scan(CANARIES, history([], { stderr: "ERR git" })),
    "inconclusive: gitleaks did not read everything",
    { output: "ERR git" },
  ],
  "it skips a file": [
    scan(CANARIES, { stderr: `${SCANNED}WRN skipping a` }),
    "inconclusive: gitleaks did not read everything",
  ],
  "a file cannot be read": [scan(CANARIES, { unreadable: ["a"] }), "inconclusive: a cannot be read"],
  "it does not say how much it read": [
    scan(CANARIES, { stderr: "" }),
    "inconclusive: gitleaks exited with code 99, and its report does not say",
  ],
});

it("believes gitleaks's log of files only when it adds up", () => {
  const { tool, clean } = recorded("gitleaks");
  expect(tool.evidenceByFile!(clean)?.get("a.txt")).toBe(5);
  expect(tool.evidenceByFile!(changed(clean, { sizes: [["a.txt", 5]] }))).toBeUndefined();
});
