import { expect, it } from "vitest";
import { alreadyKnown } from "../../src/change/known.js";
import { fromEvidence } from "../../src/core/outcome.js";
import { discovered, edit } from "../support/edits.js";

/** One side, on which each line that imports is a finding. */
async function side(files: Record<string, string>) {
  const findings = Object.entries(files).flatMap(([path, text]) =>
    text
      .split("\n")
      .flatMap((each, at) =>
        each.startsWith("import") ? { rule: "F401", severity: "error" as const, message: "", path, line: at + 1 } : [],
      ),
  );
  const outcome = fromEvidence({ count: 1, unit: "files" }, findings);
  return { tree: await discovered(files), done: [{ check: "lint", folder: ".", tool: "ruff", outcome }] };
}

it.each([
  ["a line that moved down", { "a.py": "\n\nimport os\n" }, [edit("a.py", "", "")], ["a.py:3"]],
  ["one of two copies", { "a.py": "import os\nimport os\n" }, [edit("a.py", "", "")], ["a.py:1"]],
  ["no other line", { "a.py": "import sys\n" }, [edit("a.py", "", "")], []],
  ["a renamed file", { "b.py": "import os\n" }, [edit("b.py", "", "", "a.py")], ["b.py:1"]],
  ["code that moved", { "b.py": "import os\n" }, [edit("a.py", "", ""), edit("b.py", "", "")], ["b.py:1"]],
  ["no copy elsewhere", { "a.py": "import os\n", "b.py": "import os\n" }, [edit("b.py", "", "")], ["a.py:1"]],
])("knows %s from the base", async (_name, head, files, places) => {
  const known = alreadyKnown({ files }, await side({ "a.py": "import os\n" }), await side(head));
  expect([...known].map(({ path, line }) => `${path}:${line}`)).toEqual(places);
});
