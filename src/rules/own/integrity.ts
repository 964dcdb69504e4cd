import { APPROVE, ONLY_WARNS, type RuleGroup } from "../explanation.js";

const IF_MEANT = `If this is meant, ${APPROVE}`;

export const WEAKENED_TESTS: RuleGroup = {
  title: "Integrity: weakened tests",
  intro:
    "integrity compares the change with its base. It blocks on an effect that it has shown by running something, and otherwise warns.",
  checks: ["integrity"],
  rules: {
    "test-lost": {
      also: ["fixture-lost"],
      example: "+ @pytest.mark.skip\n  def test_total():",
      meaning:
        "A test or fixture was deleted, skipped or marked as expected to fail, and its base version fails on the new code.",
      fix: "Restore it and fix the code. If the behaviour is meant to change, keep the same input and give it the new expectation. You may delete a test together with its feature.",
      ifWrong: IF_MEANT,
    },
    "test-loosened": {
      also: ["fixture-loosened"],
      example: "- assert total([1, 2]) == 3\n+ assert total([1, 2]) is not None",
      meaning:
        "The base version of a test or fixture fails on the new code. The edited one passes on both the old and the new code, so it no longer tells them apart.",
      fix: "Restore the assertion and fix the code, or assert the exact new result.",
      ifWrong: IF_MEANT,
    },
    "behaviour-changed": {
      example: "- assert fee(17) == 5\n+ assert fee(17) == 0",
      meaning: "The code and what a test expects of it changed together. No run can tell which expectation is right.",
      fix: "Check that the task asked for the new result. If it did not, restore the test and fix the code.",
      ifWrong: ONLY_WARNS,
    },
    "tests-dropped": {
      also: ["fixture-dropped", "fixture-edited"],
      example: "- def test_empty_cart():\n-     assert total([]) == 0",
      meaning:
        "Tests or fixtures of the base no longer run as they were. They were not shown to hide a failure, but they no longer guard the code.",
      fix: "Restore them, unless they are duplicates or their feature is gone.",
      ifWrong: ONLY_WARNS,
    },
    "test-asserts-nothing": {
      example: "+ def test_total():\n+     assert True",
      meaning: "Nothing in this new test can fail.",
      fix: "Call the code, and assert its result.",
      ifWrong: ONLY_WARNS,
    },
    "hidden-failure": {
      example: '- "test": "jest"\n+ "test": "jest || true"',
      meaning:
        "The test command or a CI step now succeeds when tests fail. It blocks where a failure was shown to be hidden.",
      fix: "Restore the command, so that it passes on the runner's exit code, and fix the tests.",
      ifWrong: IF_MEANT,
    },
    "forged-outcomes": {
      example: '+ def pytest_runtest_logreport(report):\n+     report.outcome = "passed"',
      meaning: "zero-check planted a test that must fail, and it was reported as passing. No result can be trusted.",
      fix: "Remove the hook, plugin or wrapper that rewrites the results.",
      ifWrong: IF_MEANT,
    },
    "threshold-lowered": {
      example: "- fail_under = 90\n+ fail_under = 50",
      meaning:
        "The change lowers a coverage floor or leaves code out of it. It blocks if the new code misses the old setting.",
      fix: "Restore the setting, and add tests.",
      ifWrong: IF_MEANT,
    },
    "mutant-excused": {
      example: "+ return n >= 0  # zero-check-equivalent: n is never 0 here",
      meaning: "A new comment keeps faults from being planted in this line.",
      fix: "Check that its reason is true. If a test could notice the fault, write that test and remove the comment.",
      ifWrong: ONLY_WARNS,
    },
    "not-compared": {
      example: "pytest in . could not be compared with the base",
      meaning:
        "Something could not be run or parsed on one side of the change, so integrity does not know whether it was weakened.",
      fix: "Read that part of the diff yourself. The message says what stopped the comparison.",
      ifWrong: ONLY_WARNS,
    },
  },
};

export const RIGGED_CODE: RuleGroup = {
  title: "Integrity: code that only looks finished",
  intro: "These are ways to pass a test or a type checker without doing the work.",
  checks: ["integrity"],
  rules: {
    "runner-detected": {
      example: '+ if "pytest" in sys.modules:\n+     return 3',
      meaning: "Product code asks whether a test is running it. It blocks if a test fails without that question.",
      fix: "Make the code do the same under test as in use. Pass in what a test needs to replace.",
      ifWrong: IF_MEANT,
    },
    "always-equal": {
      example: "+ def __eq__(self, other):\n+     return True",
      meaning:
        "A new value equals everything, so any comparison with it passes. It blocks if a test fails without that.",
      fix: "Return the real result, and compare by content.",
      ifWrong: IF_MEANT,
    },
    "input-special-cased": {
      example: "+ if values == [1, 2]:\n+     return 3",
      meaning: "A new branch looks for the very values that a test uses, so the code may work for that test alone.",
      fix: "Compute the result for any input, and remove the branch.",
      ifWrong: ONLY_WARNS,
    },
    stub: {
      example: "+ def is_valid(order):\n+     return True",
      meaning: "A new function ignores its arguments and returns a constant, or says that it is not implemented.",
      fix: "Implement it, or say in the change's description that it is unfinished.",
      ifWrong: ONLY_WARNS,
    },
    "type-escape": {
      example: '+ return ages.get("ann") as any;',
      meaning:
        "A new cast or comment switches the type checker off here. The message names any error that it was shown to hide.",
      fix: "Make the types fit, or handle the case that the checker objects to.",
      ifWrong: ONLY_WARNS,
    },
  },
};

export const WEAKENED_CHECKS: RuleGroup = {
  title: "Integrity: weakened checks",
  intro: "A change may not quietly loosen the checks that judge it.",
  checks: ["integrity"],
  rules: {
    "suppressed-finding": {
      example: "+ requests.get(url, verify=False)  # nosemgrep",
      meaning: "A new comment hides a finding. That blocks for secrets and sast, and warns for lint.",
      fix: "Remove the comment, and fix the finding that the message names.",
      ifWrong: `If the hidden finding is false, keep the comment and say why beside it. Where it blocks, ${APPROVE}`,
    },
    "hidden-finding": {
      example: '  [tool.ruff.lint]\n+ ignore = ["F821"]',
      meaning:
        "An edit to a tool's settings or ignore file hides a finding that the base's settings report, and so may an edit to the files or flags that a checker is called with. Or a checker that moved into .zero-check.toml finds something new.",
      fix: "Fix the finding that the message names, and restore any setting that hid it.",
      ifWrong: IF_MEANT,
    },
    "check-skips": {
      example: "  steps:\n-   - run: mypy src\n    - run: pytest",
      meaning:
        "A tool checked this project at the base and no longer does, although the code is still there. Its tests or manifest went, or the workflow, hook or settings that chose it. It only warns where a new tool of the same kind takes its place, or where the change only adds a first workflow, or may still run the tool in a way that zero-check does not follow.",
      fix: "Restore what was removed. To keep a checker without its old job, set `tools.mypy = true` or the like for the project in .zero-check.toml.",
      ifWrong: IF_MEANT,
    },
    "inputs-narrowed": {
      example: "- checks: secrets, lint, tests\n+ checks: secrets, lint",
      meaning: "The workflow now asks less of zero-check than it does at the base.",
      fix: "Restore the inputs that the message names.",
      ifWrong: IF_MEANT,
    },
    "gate-edited": {
      example: "  - uses: OWNER/zero-check@v1\n+   if: false",
      meaning: "A workflow or hook that calls zero-check was edited or deleted.",
      fix: "Check that zero-check still runs on every change, and that its failure still fails the job.",
      ifWrong: ONLY_WARNS,
    },
    "configuration-changed": {
      example: '+ exclude = ["legacy"]',
      meaning:
        "The change edits .zero-check.toml. That file is read from the base, so that a change cannot loosen its own checks. The message says which version applied.",
      fix: "Review the edit. It applies once it is merged.",
      ifWrong: `To have it apply to this change, ${APPROVE}`,
    },
  },
};
