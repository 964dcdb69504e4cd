import type { Idioms } from "../idioms.js";

export const goIdioms: Idioms = {
  definition: [
    /\b(?:func(?: \([^)]{0,500}\))?|const|var|type)\s+(\w+)/g,
    /^[ \t]*(\w+)[ \t]*(?:=(?!=)|:)/gm,
    // A struct's field.
    /^\t+([A-Za-z]\w*) +[\w*[]/gm,
  ],
  unit: [/^\s*func(?: \([^)]*\))? (\w+)/g, /^(?:const|var) (\w+) ?=/g],
  functionName: [/\bfunc (\w+)/g],
  entryPoint: [/^package main$/m],
  bodyOpening: [/\bfunc\b/],
  unfinished: [/^panic\b/, /^(return )?(\S+, )*(errors\.New|fmt\.Errorf|Err\w*\b)/],
  emptyValue: [/^&?[\w.[\]*]+\{\}$/],

  declaresTests: [],
  variableLookup: [/\bos\.(?:Getenv|LookupEnv)\("(\w+)/g],
  programLookup: [/\bLookPath\("([\w.-]+)/g],
  harness: [/TestMain/],
  assertion: [/\.(Error|Fatal|Fail)|require\.|panic|Output:/i],
  alwaysTrue: [],
  onlyExists: [],
  asksForNames: [/\bTypeOf\(/],

  missingName: [
    /undefined: ([\w.]+)/g,
    /(?:no field or method|unknown field) (\w+)/g,
    /no non-test Go files in ([^\s"'`]+)/g,
  ],
  crash: [/^panic: /, /out of (bounds|range)/],
};
