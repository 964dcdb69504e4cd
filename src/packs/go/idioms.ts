import type { Idioms } from "../idioms.js";

export const goIdioms: Idioms = {
  entryPoint: [/^package main$/m],

  declaresTests: [],
  variableLookup: [/\bos\.(?:Getenv|LookupEnv)\("(\w+)/g],
  programLookup: [/\bLookPath\("([\w.-]+)/g],
  harness: [/TestMain/],
  onlyExists: [],
  asksForNames: [/\bTypeOf\(/],

  missingName: [
    /undefined: ([\w.]+)/g,
    /(?:no field or method|unknown field) (\w+)/g,
    /no non-test Go files in ([^\s"'`]+)/g,
  ],
  crash: [/^panic: /, /out of (bounds|range)/],
};
