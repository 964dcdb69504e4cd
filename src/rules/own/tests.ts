import { CHECKS } from "../../core/checks.js";
import { NO_ACTION, ONCE_MERGED, type RuleGroup } from "../explanation.js";

const QUARANTINE = `add a \`[[tests.quarantine]]\` entry to .zero-check.toml, with \`test\`, \`reason\` and \`expires\`. ${ONCE_MERGED}`;

export const TESTS: RuleGroup = {
  title: "Tests and commands",
  intro: "These come from running the project's tests, and the commands that you list in .zero-check.toml.",
  checks: CHECKS,
  rules: {
    "test-failed": {
      example: "assert total([1, 2]) == 3  # got 0",
      meaning: "A test ran and failed. The message says so if it also fails at the base, or passes on another try.",
      fix: "Fix the code. If the behaviour is meant to change, keep the test's input and give it the new expectation.",
      ifWrong: `If the test is flaky or was already broken, ${QUARANTINE}`,
    },
    "flaky-test": {
      example: "time.sleep(0.1)\nassert job.done",
      meaning: "The same test both passed and failed on the same code, so its result says little about the change.",
      fix: "Remove what varies, such as timing, random values, the order of tests or shared state.",
      ifWrong: NO_ACTION,
    },
    "missing-here": {
      example: "connection refused: localhost:5432",
      meaning: "Some tests failed because this machine lacks something, such as a server, a variable or a program.",
      fix: "Provide it. The message gives the lines to paste or the command to run.",
      ifWrong: "The lack is read from the test's error. If the code asks for the wrong thing, fix the code.",
    },
    "focused-test": {
      example: 'it.only("adds", () => {});',
      meaning: "A test is marked as the only one to run, so the runner leaves others out.",
      fix: "Remove `.only`.",
      ifWrong: "To leave a test out on purpose, mark that test as skipped. It is then counted and shown.",
    },
    "test-never-runs": {
      example: "class TestCart:\n    def __init__(self): ...",
      meaning: "The runner never runs the body of this test, because of the way in which it is declared.",
      fix: "Declare it as the message says: with no constructor in its class, and not as a generator.",
      ifWrong: "If it is a helper and not a test, give it a name that the runner does not take for a test.",
    },
    "script-failed": {
      also: ["pytest-failed"],
      example: "FAIL Required test coverage of 90% not reached",
      meaning:
        "The test command failed, and no failing test explains it. Another step of the script, or a plugin, objected.",
      fix: "Read the output in the message, and run the test command yourself to see all of it.",
      ifWrong:
        "If a step needs a build or a variable first, give the project its `setup` or `env` in .zero-check.toml.",
    },
    "command-failed": {
      example: '[[commands]]\nrun = "make check"  # exits 2',
      meaning: "One of your own commands exited with an error, and left no report that names a cause.",
      fix: "Run the command in its project's folder, and fix what it reports.",
      ifWrong: `If the command itself is wrong, correct it in .zero-check.toml. ${ONCE_MERGED}`,
    },
  },
};
