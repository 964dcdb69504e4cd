import { NO_ACTION, type RuleGroup } from "../explanation.js";

export const SCANS: RuleGroup = {
  title: "Formatting, and gaps in a scan",
  intro: "Most findings of lint and deps have [another tool's rule](#rules-of-other-tools). These are zero-check's.",
  checks: ["lint", "sast", "deps"],
  rules: {
    format: {
      example: "total( 1,2 )",
      meaning: "The formatter that your project chose would change this file.",
      fix: "Run the formatter, and commit the result. zero-check never rewrites your files.",
      ifWrong:
        "If your formatter disagrees, pin its version in the project so that both use the same one. Leave generated files out in the formatter's own settings.",
    },
    "duplicate-code": {
      example: "24 lines are also at src/main/java/Order.java:40",
      meaning: "The copy detector in your build found the same code in two places.",
      fix: "Move the shared code into one method, and call it from both.",
      ifWrong: "Raise the detector's minimum size, or leave the file out, in the build's settings.",
    },
    "not-enforced": {
      example: "<failOnViolation>false</failOnViolation>",
      meaning: "The linters in your build report many findings, and the build is set up to pass anyway.",
      fix: "Run the task's command to see them. To make them block, have the build fail on them.",
      ifWrong: NO_ACTION,
    },
    "not-scanned": {
      example: "shop-utils @ git+https://example.com/shop-utils.git",
      meaning: "This dependency has no version in a registry, so no advisory can be looked up for it.",
      fix: "Depend on a published release if there is one.",
      ifWrong: "It only warns. If the package is your own, check it in its own repository.",
    },
    "indirect-not-scanned": {
      also: ["dependency-not-scanned"],
      example: "shop-private==1.2.0  # in no registry that the run can reach",
      meaning: "The packages that you name were scanned, but what they depend on could not be worked out.",
      fix: "Check the package's name and version, or give the run access to its registry.",
      ifWrong: NO_ACTION,
    },
    "partly-scanned": {
      also: ["not-followed"],
      example: "const page = {{ content }};  // a template in a source file",
      meaning: "sast could not read all of this file, so a flaw in it may go unreported.",
      fix: "Fix the syntax, or simplify the expression that the message points to.",
      ifWrong: "It only warns. If the file is generated, add its path as a line of .semgrepignore.",
    },
  },
};
