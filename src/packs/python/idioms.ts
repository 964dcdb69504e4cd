import type { Idioms } from "../idioms.js";

export const pythonIdioms: Idioms = {
  definition: [/\b(?:def|class)\s+(\w+)/g, /^[ \t]*(?:self\.)?(\w+)[ \t]*(?:=(?!=)|:)/gm],
  unit: [/^\s*(?:async )?(?:def|class) (\w+)/g, /^(\w+)(?::[^=]+)? ?=/g],
  functionName: [/\b(?:def|class) (\w+)/g],
  bodyOpening: [/^\s*(async )?def /],
  deprecation: [/FutureWarning/g],
  unfinished: [/^raise\b/],
  emptyValue: [/^(dict|list|set|tuple)\(\)$/],

  declaresTests: [
    /^def test_\w*\(.*:\n(?:[ \t].*\n|\n)*?[ \t]+assert /m,
    /^class \w+\((unittest\.)?TestCase\):\n(?:[ \t].*\n|\n)*? +def test/m,
  ],
  mayDeclareTests: [/^def (test|describe)_/m],
  testCommand: [/\b(pytest|py\.test|unittest|nose2|nosetests|trial)\b/],
  unsetVariable: [/\bKeyError: '([A-Z][A-Z\d_]{1,80})'/g],
  variableLookup: [/\b(?:environ(?:\.get\(|\[)|getenv\()["'](\w+)/g, /["'](\w+)["'] (?:not )?in os\.environ/g],
  programLookup: [/\bwhich\(["']([\w.-]+)/g],
  otherRuntime: [/\b(pypy|c?python ?\d*|py ?\d+|graalpy|free-?threaded)\b/i],
  harness: [/pytest_\w|_pytest\b/, /TestCase\.\w+ *=/],
  assertion: [/raises|warns|\braise\b/i],
  alwaysTrue: [/\bassert (True|1)(?=[ \t]*(#|$))/gm, /\bassertTrue\(True\)|\bassert\(True\)/g],
  onlyExists: [/\b(hasattr|callable|in dir|assertIsNotNone)\(/, /\bis not None\s*(,|$)/],
  asksMore: [/\bnot (hasattr|callable)/, / and /],
  asksForNames: [/\b(hasattr|getattr|callable|inspect)\b/, /\b(dir|vars)\(/, /["'] in /],
  coverageThreshold: [/fail[-_]under/],

  missingName: [
    /(?:has no attribute|does not have the attribute|unexpected keyword argument) ["'`]?([^\s"'`]+)/g,
    /(?:cannot import name|No module named) ["'`]?([^\s"'`]+)/g,
  ],
  missingOnEmpty: [/'NoneType' object has no attribute/g],
  undeclaredName: [/is not defined/],
  wrongCall: [/NameError|ImportError|positional argument/],
  unknownKey: [/KeyError\b(.{1,60})/gi],
  crash: [/^(?!Assert)\w+(Error|Exception)\b/, /^StopIteration/, /out of (bounds|range)/],
};
