import type { Idioms } from "../idioms.js";

export const pythonIdioms: Idioms = {
  deprecation: [/FutureWarning/g],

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
  onlyExists: [/\b(hasattr|callable|in dir|assertIsNotNone)\(/, /\bis not None\s*(,|$)/],
  asksMore: [/\bnot (hasattr|callable)/, / and /],
  asksForNames: [/\b(hasattr|getattr|callable|inspect)\b/, /\b(dir|vars)\(/, /["'] in /],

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
