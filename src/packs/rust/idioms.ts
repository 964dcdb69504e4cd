import type { Idioms } from "../idioms.js";

export const rustIdioms: Idioms = {
  definition: [/\b(?:const|let|fn|type|struct|enum)\s+(\w+)/g, /^[ \t]*(\w+)[ \t]*(?:=(?!=)|:)/gm],
  unit: [/^\s*(?:(?:async|pub(?:\(\w+\))?) )*fn (\w+)/g, /^const (\w+)(?::[^=]+)? ?=/g],
  functionName: [/\bfn (\w+)/g],
  unfinished: [/^(panic|todo|unimplemented)\b/, /^(return )?Err\w*\b/],
  emptyValue: [/^vec!\[\]$/, /^(Vec|String|HashMap)::new\(\)$/, /^\w+\{\}$/],

  declaresTests: [],
  harness: [],
  assertion: [/panic/i],
  alwaysTrue: [/\bassert!\(true\)/g],
  onlyExists: [],
  asksForNames: [],

  missingName: [/(?:unresolved import|cannot find \w+|no method named) ["'`]?([^\s"'`]+)/g],
  crash: [/hollow: no default/, /called `\w+::unwrap/, /out of (bounds|range)/],
};
