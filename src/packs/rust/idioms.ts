import type { Idioms } from "../idioms.js";

export const rustIdioms: Idioms = {
  declaresTests: [],
  harness: [],
  onlyExists: [],
  asksForNames: [],

  missingName: [/(?:unresolved import|cannot find \w+|no method named) ["'`]?([^\s"'`]+)/g],
  crash: [/hollow: no default/, /called `\w+::unwrap/, /out of (bounds|range)/],
};
