import type { Idioms } from "../idioms.js";

export const javaIdioms: Idioms = {
  entryPoint: [/@SpringBootApplication\b/],

  declaresTests: [],
  mayDeclareTests: [/@Test\b/],
  variableLookup: [/\bSystem\.getenv\("(\w+)/g, /EnvironmentVariable\(named ?= ?"(\w+)/g],
  unsetVariable: [/Could not resolve placeholder '([A-Z][A-Z\d_]*)'/g],
  harness: [/\b(TestExecutionExceptionHandler|InvocationInterceptor|IHookable|ITestResult|TestRule|MethodRule)\b/],
  onlyExists: [/^assertNotNull\(|\.isNotNull\(\)$/],
  asksMore: [/\.is(?!NotNull)[A-Z]/],
  asksForNames: [/\bClass\.forName\(|\.get(Declared)?(Method|Field|Constructor)s?\(/],

  missingName: [
    /symbol: (?:static |class |method |variable )+([\w$]+)/g,
    /package ([\w.]{1,300}) does not exist/g,
    /Unresolved reference:? '?(\w+)/g,
    /(?:NoSuch(?:Method|Field)|ClassNotFound)Exception: ([\w.$]+)/g,
  ],
  wrongCall: [
    /cannot be applied to given types|no suitable (method|constructor)/,
    /No value passed for|Too many arguments/,
  ],
  crash: [/^(NullPointer|\w{0,20}IndexOutOfBounds|NoSuchElement)Exception/, /hollow: no default/],
};
