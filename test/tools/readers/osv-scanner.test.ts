import { reads } from "../../support/recordings.js";

const scanned = (more = {}, name = "six", ecosystem = "PyPI") => ({
  package: { name, version: "1.0", ecosystem },
  ...more,
});
const flawed = (group = {}, advisory = {}) =>
  scanned({ vulnerabilities: [{ id: "A", summary: "Bad.", ...advisory }], groups: [{ ids: ["A"], ...group }] });
const osv = (packages: object[], canaries = [flawed(), scanned()]) => ({
  dependencies: [{ name: "six", version: "1.0", path: "requirements.txt", line: 1 }],
  stdout: {
    results: [
      { source: { path: "p.json" }, packages },
      { source: { path: "/t/zero-check-canary.json" }, packages: canaries },
    ],
  },
});
const at = (path: string, version: string, more = {}) => ({ name: "Six", version, path, line: 2, ...more });
const accept = (expires: string) => ({
  policy: { accept: [{ id: "cve-1", reason: "unused", expires }] },
  today: "2026-06-01",
});
const fixes = (...versions: string[]) => ({
  affected: [
    {
      package: { ecosystem: "PyPI", name: "six" },
      ranges: [{ type: "ECOSYSTEM", events: versions.map((fixed) => ({ fixed })) }],
    },
  ],
});
const LEAST = { policy: { "min-severity": "high" } };

reads("osv-scanner", {
  "the service is out of reach": [
    { code: 127, stderr: "dial tcp" },
    "inconclusive: the advisory service cannot be reached",
    { output: "dial tcp" },
  ],
  "a retry that worked is no failure": [{ stderr: "dial tcp" }, "passed"],
  "a crash outweighs its report": [
    { ...osv([flawed()]), code: 127, stderr: "boom" },
    "inconclusive: osv-scanner exited with code 127",
    { output: "boom" },
  ],
  "Go's own version is not judged": [
    osv([scanned({ groups: [{ ids: ["A"] }] }, "stdlib", "Go"), scanned({}, "stdlib"), scanned({}, "six", "Go")]),
    "passed: no problems in 2 packages",
  ],
  "a locked package is not in the report": [
    osv([scanned({}, "pnpm")]),
    "inconclusive: osv-scanner did not scan six 1.0 in",
  ],
  "it is there at another version": [
    { ...osv([scanned()]), dependencies: [at("a", "1.0"), at("a", "2.0")] },
    "inconclusive: osv-scanner did not scan Six 2.0 in",
  ],
  "the project's settings left it out": [
    { ...osv([scanned({}, "pnpm")]), stderr: "Package PyPI/six/1.0 has been filtered out because: unused\n" },
    "passed",
  ],
  "they left another one out": [
    { ...osv([scanned({}, "pnpm")]), stderr: "Package PyPI/ten/1.0 has been filtered out because: unused\n" },
    "inconclusive: osv-scanner did not scan six",
  ],
  "the canary is missed": [
    { ...osv([scanned()], [scanned()]), code: 0, stderr: "log" },
    "inconclusive: osv-scanner missed a package",
    { output: "log" },
  ],
  "with no canary, a warning explains exit code 1": [
    { ...osv([flawed({ max_severity: "1" })], []), ...LEAST, hasCanary: false },
    "passed",
    "warning A requirements.txt:1 six 1.0 has A (low): Bad. No version has a fix yet. Below min-severity",
  ],
  "there is no canary": [{ ...osv([scanned()], []), code: 0, hasCanary: false }, "passed"],
  "exit code 1 with no advisory": [
    { ...osv([scanned()], []), hasCanary: false },
    "inconclusive: osv-scanner failed, and reported nothing",
  ],
  "nothing was scanned": [
    { stdout: { results: null }, code: 0, hasCanary: false },
    "inconclusive: osv-scanner scanned none",
  ],
  "the database is damaged": [
    { stderr: "Could not load db" },
    "inconclusive: osv-scanner did not read all of its input",
  ],
  "a finding stands beside that": [
    { ...osv([flawed()]), stderr: "could not load db" },
    "failed",
    "error",
    { otherwise: { state: "inconclusive" } },
  ],
  "the inventory's own finding blocks": [
    { findings: [{ rule: "stale-lock", severity: "error", message: "m" }] },
    "failed",
    "error stale-lock",
  ],
  "an advisory in no group blocks": [
    {
      ...osv([scanned({ vulnerabilities: [{ id: "A", details: "Long. Text" }, { id: "B" }] })]),
      dependencies: [at("x", "1.0", { name: "other" })],
    },
    "failed",
    "error A requirements.txt: six 1.0 has A: Long. Text. No version has a fix yet.\n",
    "error B requirements.txt: six 1.0 has B: no summary.",
  ],
  "each file with that version gets one finding": [
    {
      ...osv([flawed({}, fixes("0.9", "3.0", "2.0"))]),
      dependencies: [at("a", "1.0", { via: "top" }), at("a", "1.0"), at("b", "2.0"), at("c", "1.0")],
    },
    "failed",
    "error A a:2 six 1.0, which top brings in, has A: Bad. Fixed in 2.0.\n",
    "error A c:2",
  ],
  "code that is not reached warns": [
    osv([flawed({ experimental_analysis: { A: { called: false } } })]),
    "passed",
    "warning A requirements.txt:1 six 1.0 has A: Bad. No version has a fix yet. This module does not reach",
  ],
  "code that one advisory reaches blocks": [
    osv([flawed({ experimental_analysis: { A: { called: false }, B: { called: true } } })]),
    "failed",
    "error",
  ],
  "an alias is accepted to its last day": [
    { ...osv([flawed({ aliases: ["CVE-1"] })]), ...accept("2026-06-01") },
    "passed",
    "warning A requirements.txt:1 six 1.0 has A: Bad. No version has a fix yet. Accepted until 2026-06-01: unused",
  ],
  "an acceptance expires": [
    { ...osv([flawed({ aliases: ["CVE-1"] })]), ...accept("2026-05-31") },
    "failed",
    "error A requirements.txt:1 six 1.0 has A: Bad. No version has a fix yet. Its acceptance expired",
  ],
  "another advisory is not accepted": [{ ...osv([flawed()]), ...accept("2027-01-01") }, "failed", "error"],
  "a score below min-severity warns": [
    { ...osv([flawed({ max_severity: "6.9" })]), ...LEAST },
    "passed",
    "warning A requirements.txt:1 six 1.0 has A (medium)",
  ],
  "a score at it blocks": [{ ...osv([flawed({ max_severity: "7.0" })]), ...LEAST }, "failed", "error"],
  "a label stands in for a score": [
    { ...osv([flawed({}, { database_specific: { severity: "MODERATE" } })]), ...LEAST },
    "passed",
    "warning",
  ],
  "an id that is no valid text": [osv([flawed({ ids: ["\ud800"] })]), "failed", "error \ud800", "error A"],
  "an unrated advisory blocks": [{ ...osv([flawed({ max_severity: "" })]), ...LEAST }, "failed", "error"],
});
