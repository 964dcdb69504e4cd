// The little that is known of languages that have no pack, so that their code never passes for checked.
import { nameOf } from "../core/paths.js";
import { words } from "../core/patterns.js";

const MANIFESTS: readonly [RegExp, string][] = [
  [/^build\.sbt$/, "sbt"],
  [/\.(cs|fs|vb)proj$/, ".NET"],
  [/^Gemfile$|\.gemspec$/, "Ruby"],
  [/^composer\.json$/, "PHP"],
  [/^mix\.exs$/, "Elixir"],
  [/^rebar\.config$/, "Erlang"],
  [/^Package\.swift$/, "Swift"],
  [/^pubspec\.yaml$/, "Dart"],
  [/^CMakeLists\.txt$/, "CMake"],
  [/^meson\.build$/, "Meson"],
  [/^MODULE\.bazel$/, "Bazel"],
  [/^deno\.jsonc?$/, "Deno"],
  [/\.cabal$/, "Haskell"],
  [/^dune-project$/, "OCaml"],
  [/^(project\.clj|deps\.edn)$/, "Clojure"],
  [/^build\.zig$/, "Zig"],
  [/^(cpanfile|Makefile\.PL)$/, "Perl"],
  [/^Project\.toml$/, "Julia"],
];

/** These builds have a manifest in each of their folders. */
export const HAS_ONE_IN_EACH_FOLDER = ["CMake", "Meson"];

const ANY = new RegExp(MANIFESTS.map(([pattern]) => pattern.source).join("|"));

/** The name of the ecosystem that a manifest belongs to, where we have no adapter for it. */
export function unsupportedKind(file: string): string | undefined {
  const name = nameOf(file);
  return ANY.test(name) ? MANIFESTS.find(([pattern]) => pattern.test(name))?.[1] : undefined;
}

const WITH_HASH_COMMENTS = words("pyx rb ex exs pl pm jl r nim sh bash ps1");
const ENDINGS = new Set([
  ...WITH_HASH_COMMENTS,
  ...words("scala groovy cs fs vb php erl swift dart hs ml clj cljc cljs zig lua sol"),
  ...words("c cc ch cpp cxx h hc hh hpp hxx m mm cu s"),
]);
const endingOf = (file: string): string => /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? "";

export const UNSUPPORTED = {
  isSource: (file: string): boolean => ENDINGS.has(endingOf(file)),
  test: /[a-z](Tests?|Spec)\.\w+$|[_.](test|spec)\.\w+$/,
  lock: /(\.lock|-lock\.(json|yaml))$/,
  comment: (file: string): string => (WITH_HASH_COMMENTS.includes(endingOf(file)) ? "#" : "//"),
};
