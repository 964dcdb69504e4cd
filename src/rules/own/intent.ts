import { APPROVE, NO_ACTION, ONCE_MERGED, ONLY_WARNS, type RuleGroup } from "../explanation.js";

export const COVERAGE: RuleGroup = {
  title: "Coverage",
  intro: "These only warn, unless you set `min-coverage` or `mutation-blocks`.",
  checks: ["coverage"],
  rules: {
    "not-covered": {
      example: '+ if age < 0:\n+     raise ValueError("age")  # no test gets here',
      meaning: "No test ran these changed lines.",
      fix: "Add a test that reaches them, and asserts the result.",
      ifWrong: `If they are tested elsewhere, add a \`[[census.leave-out]]\` entry to .zero-check.toml, with \`paths\`, \`checks = ["coverage"]\` and \`reason\`. ${ONCE_MERGED}`,
    },
    "mutant-survived": {
      example: "- return 10 if age >= 18 else 5\n+ return 10 if age > 18 else 5",
      meaning: "zero-check planted this fault in a copy of a changed line, and the tests still passed.",
      fix: "Add a test whose result the fault would change. In the example, test an age of exactly 18.",
      ifWrong: "If no input can tell the two apart, say why in a `zero-check-equivalent: REASON` comment on the line.",
    },
  },
};

export const INTENT: RuleGroup = {
  title: "Intent",
  intro: "These appear only if you set `oracle`, `fixtures` or `spec`.",
  checks: ["intent"],
  rules: {
    "unproved-change": {
      example: "- return n // 2\n+ return n / 2  # and every test passes either way",
      meaning: "The source changed, and no test fails without the change and passes with it.",
      fix: "Add a test that asserts the new behaviour. A test that only asks whether a new name exists does not count.",
      ifWrong: `A refactor has no such test. For one, ${APPROVE}`,
    },
    "unfinished-change": {
      example: "+ # TODO: handle refunds",
      meaning: "The change adds a TODO or FIXME to the source, so part of the task may be undone.",
      fix: "Finish that part, or say in the change's description that it is left.",
      ifWrong: ONLY_WARNS,
    },
    "fixture-differs": {
      example: "$ calc half 3\n1    (the command now prints 1.5)",
      meaning: "A command in a `console` block printed other output than the block shows, or had another exit code.",
      fix: "Fix the code. If the new output is meant, put it in the block.",
      ifWrong: "For output that varies, write `[..]` within a line, or a line of `...` for any number of lines.",
    },
    "no-command": {
      example: "calc half 3    (with no $ before it)",
      meaning: "No line of this `console` block is a command, so nothing in it was checked.",
      fix: "Start each command with a dollar sign and a space.",
      ifWrong: "If the block is not meant to run, mark it `text`.",
    },
    "claim-unmet": {
      example: "SPEC.md says that half refuses a negative number, and the diff has no such check.",
      meaning: "In a model's opinion, the diff does not do what this claim in the statement of intent says.",
      fix: "Read the lines that it quotes. Implement the claim, or correct the statement.",
      ifWrong: `A model can be wrong. Where its opinion blocks, ${APPROVE}`,
    },
    "claim-unclear": {
      also: ["claim-void"],
      example: "SPEC.md says that the code is cleaner.",
      meaning: "The model could not tell whether this claim is met, or its quotations did not support its verdict.",
      fix: "Check the claim yourself, or reword it as something that a diff can show.",
      ifWrong: NO_ACTION,
    },
    "not-judged": {
      example: "The judge's server does not answer.",
      meaning: "The model gave no opinion on all or part of the change.",
      fix: "Fix the cause that the message gives, or review the change against its statement yourself.",
      ifWrong: NO_ACTION,
    },
  },
};
