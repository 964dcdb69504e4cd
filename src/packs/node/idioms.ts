import type { Idioms } from "../idioms.js";

/** A module's name, which is captured without its ending. */
const MODULE = /["'`]?([^\s"'`]{1,500}?)(?:\.[cm]?[jt]sx?)?(?![^\s"'`])/;
const NO_MODULE = /(?:Cannot find (?:module|package)|Failed to (?:load|resolve) (?:url|import)) /;

export const nodeIdioms: Idioms = {
  declaresTests: [/^(describe|it|test)(\.\w+)?\(\s*["'`]/m],
  mayDeclareTests: [/^[ \t]*(describe|it|test)\(/m],
  testCommand: [/\b(vitest|jest|mocha|ava|tape?|uvu|jasmine|karma|playwright|cypress|tsd|tstyche)\b/],
  variableLookup: [/\benv(?:\.|\[["'])([A-Z]\w*)/g],
  otherRuntime: [/\b(node(\.?js)? ?v?\d+|bun|deno|browsers?)\b/i],
  harness: [/\.prototype\.\w+ *=/, /expect\.extend/, /global(This)?\.(it|test|expect) *=/],
  onlyExists: [
    /\btypeof\b.{0,500}["'`](function|undefined)["'`]/,
    /\b(toBeTypeOf\(["']function|toBeInstanceOf\(Function|toBeDefined\()/,
    /\bnot\.toBe(Undefined|Null)\(/,
    /\bnot(Strict)?Equal\(.{0,500}, (undefined|null)\)/,
  ],
  asksMore: [/&&|\|\|/],
  asksForNames: [/\b(typeof|Object\.keys|toBeDefined|toHaveProperty|inspect)\b/, /["'] in /],

  missingName: [
    new RegExp(NO_MODULE.source + MODULE.source, "g"),
    /provide an export named ["'`]?([^\s"'`]+)/g,
    /\b(\w+)\)? is not a (?:function|constructor)/g,
  ],
  undeclaredName: [/is not defined/],
  wrongCall: [/ReferenceError/],
  crash: [
    /^(?!Assert)\w+(Error|Exception)\b/,
    /Cannot (read|destructure)/,
    /is not (a function|iterable)/,
    /out of (bounds|range)/,
  ],
};
