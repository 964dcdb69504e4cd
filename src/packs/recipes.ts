// For an ecosystem with no pack, a `[[commands]]` entry that runs its tests and leaves a report, with nothing added to the project.
import { folderOf, isWithin, join } from "../core/paths.js";
import type { Tree } from "../core/repository.js";

interface Recipe {
  name: string;
  run: string[];
  report: string;
}

const OUT = ".zero-check";
const KEEP_CODE = "code=$?";

const rspec: Recipe = {
  name: "rspec",
  run: [
    `bundle install --quiet && bundle exec rspec --format progress --format json --out ${OUT}/rspec.json`,
    KEEP_CODE,
    `ruby -rjson -e 'all = JSON.parse(ARGF.read)["examples"]; puts "1..#{all.size}"; all.each { |e| puts "#{"not " if e["status"] == "failed"}ok - #{e["file_path"]} #{e["full_description"].tr("#\\n", "  ")}#{" # SKIP" if e["status"] == "pending"}" }' ${OUT}/rspec.json > ${OUT}/tests.tap`,
    "exit $code",
  ],
  report: `${OUT}/tests.tap`,
};

const minitest: Recipe = {
  name: "minitest",
  run: [
    `bundle install --quiet && bundle exec ruby -Ilib -Itest -e 'Dir["test/**/{test_*,*_test}.rb"].each { |f| require "./#{f}" }' -- --verbose > ${OUT}/tests.log`,
    KEEP_CODE,
    `cat ${OUT}/tests.log`,
    `awk '/ s = [.FES]$/ { gsub(/#/, "."); n++; print ($NF ~ /[FE]/ ? "not ok - " : "ok - ") $1 ($NF == "S" ? " # SKIP" : "") } END { print "1.." n+0 }' ${OUT}/tests.log > ${OUT}/tests.tap`,
    "exit $code",
  ],
  report: `${OUT}/tests.tap`,
};

const exunit: Recipe = {
  name: "exunit",
  run: [
    "mix deps.get && MIX_ENV=test elixir -e 'defmodule Tap do",
    "  use GenServer",
    `  def init(_), do: {:ok, {File.open!("${OUT}/tests.tap", [:write, :utf8]), 0}}`,
    "  def handle_cast({:test_finished, test}, {file, n}) do",
    '    {result, note} = case test.state do nil -> {"ok", ""}; {kind, _} when kind in [:skipped, :excluded] -> {"ok", " # SKIP"}; _ -> {"not ok", ""} end',
    '    IO.puts(file, "#{result} - #{inspect(test.module)} #{String.replace("#{test.name}", "#", " ")}#{note}")',
    "    {:noreply, {file, n + 1}}",
    "  end",
    "  def handle_cast(event, {file, n}) do",
    '    if elem(event, 0) == :suite_finished, do: IO.puts(file, "1..#{n}")',
    "    {:noreply, {file, n}}",
    "  end",
    "end' -S mix test --formatter ExUnit.CLIFormatter --formatter Tap",
  ],
  report: `${OUT}/tests.tap`,
};

const junit = (name: string, run: string, report = `${OUT}/tests.xml`): Recipe => ({ name, run: [run], report });

function recipeFor(kind: string, manifest: string, tree: Tree): Recipe | undefined {
  const has = (name: string): boolean => tree.exists(join(folderOf(manifest), name));
  const phpRunner = tree.text(manifest)?.includes('"pestphp/pest"') ? "pest" : "phpunit";
  const recipes: Partial<Record<string, Recipe>> = {
    ".NET": junit("dotnet", `dotnet test --logger trx --results-directory ${OUT}/trx`, `${OUT}/trx/*.trx`),
    Ruby: has("spec") ? rspec : minitest,
    PHP: junit(
      phpRunner,
      `composer install --no-interaction && composer exec -- ${phpRunner} --log-junit ${OUT}/tests.xml${["", ".dist"].some((ending) => has(`phpunit.xml${ending}`)) || has("phpunit.dist.xml") ? "" : " tests"}`,
    ),
    Swift: junit("swift", `swift test --parallel --xunit-output ${OUT}/tests.xml`, `${OUT}/tests*.xml`),
    Elixir: exunit,
    CMake: junit(
      "ctest",
      `cmake -S . -B ${OUT}/build && cmake --build ${OUT}/build && ctest --test-dir ${OUT}/build --output-junit "$PWD/${OUT}/tests.xml"`,
    ),
    Deno: junit("deno", `deno test --allow-all --junit-path=${OUT}/tests.xml`),
  };
  return recipes[kind];
}

/** A .NET solution builds its projects together, and only some of them hold tests. */
export function buildFolderOf(manifest: string, tree: Tree): string {
  const isSolution = (file: string): boolean => /\.slnx?$/.test(file) && isWithin(manifest, folderOf(file));
  return folderOf((manifest.endsWith("proj") ? tree.files.find(isSolution) : undefined) ?? manifest);
}

/** What to add to .zero-check.toml. Undefined for an ecosystem that has no recipe. */
export function entryFor(kind: string, manifest: string, tree: Tree): string | undefined {
  const recipe = recipeFor(kind, manifest, tree);
  return (
    recipe &&
    [
      `To run its tests, install ${kind} in a step before zero-check, and add this to .zero-check.toml:`,
      "[[commands]]",
      `name = "${recipe.name}"`,
      'check = "tests"',
      `project = ${JSON.stringify(buildFolderOf(manifest, tree))}`,
      `report = "${recipe.report}"`,
      "run = '''",
      `mkdir -p ${OUT} && echo '*' > ${OUT}/.gitignore`,
      ...recipe.run,
      "'''",
    ].join("\n")
  );
}
