import { expect, it } from "vitest";
import { statedReasons } from "../../src/census/stated.js";
import { parseConfig } from "../../src/config/file.js";
import { mergeSettings } from "../../src/config/sources.js";
import { discovered } from "../support/edits.js";

it("gives an unchecked manifest as the reason for its lock file, and for no lock file of a pack", async () => {
  const files = { "go.mod": "module a\n", Gemfile: "", "Gemfile.lock": "", "Cargo.lock": "" };
  const repo = await discovered(files);
  const why = statedReasons("deps", repo, mergeSettings(repo.root, {}, parseConfig("")));
  expect([why("Gemfile.lock", "."), why("Cargo.lock", ".")]).toEqual(["beside Gemfile, which is unchecked", undefined]);
});
