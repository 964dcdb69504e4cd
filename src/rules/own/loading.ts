import { CHECKS } from "../../core/checks.js";
import { ONCE_MERGED, type RuleGroup } from "../explanation.js";

const EXCLUDE = `add its folder to \`exclude\` in .zero-check.toml. ${ONCE_MERGED}`;

export const LOADING: RuleGroup = {
  title: "Code that does not load",
  intro: "Fix these first. They keep a tool from reading the project, so they can cause or hide other findings.",
  checks: CHECKS,
  rules: {
    "invalid-syntax": {
      example: "def total(values:",
      meaning: "The file does not parse, so the tool could not check it.",
      fix: "Correct the line that the message names. The mistake is often on the line before, or a leftover merge marker.",
      ifWrong:
        "If the syntax is valid, declare the language version that has it. If the file is a template or broken on purpose, leave it out in the tool's own settings.",
    },
    "compile-error": {
      example: "return totl(values)  // undefined: totl",
      meaning: "The project does not build, so its code could not be checked or tested.",
      fix: "Build the project and fix the first error. The later ones often follow from it.",
      ifWrong:
        "If it builds for you, look for a file that is not committed. If code must be generated first, give that command as the project's `setup` in .zero-check.toml.",
    },
    "collection-error": {
      example: "from shop import totl  # ImportError",
      meaning: "A test file, or a file that sets the tests up, failed while it was imported. None of its tests ran.",
      fix: "Fix the import or the top-level code that the message names. If a package is missing, declare it.",
      ifWrong:
        "If it loads for you, your environment has something that the project does not declare. Give the project its `extras`, `env` or `setup` in .zero-check.toml.",
    },
    "invalid-manifest": {
      example: '{ "name": "shop", }',
      meaning: "A file that describes the project or its dependencies cannot be read.",
      fix: "Correct the place that the message names. Write a lock file again with its package manager, and not by hand.",
      ifWrong: `If the file is a template or a test's input, ${EXCLUDE}`,
    },
    "stale-lock": {
      example: '+ dependencies = ["httpx"]  # and uv.lock is unchanged',
      meaning: "The lock file does not match the manifest, so an install would not give what the project declares.",
      fix: "Update the lock file with your package manager, and commit it.",
      ifWrong: "If the project no longer uses that package manager, delete its lock file.",
    },
    "unresolvable-dependencies": {
      example: "requests==99.0",
      meaning: "A package or version that the project asks for was not found, or two requirements conflict.",
      fix: "Correct the name or the version range that the message names.",
      ifWrong: "If the package is private, give the run the registry settings and credentials that an install needs.",
    },
  },
};
