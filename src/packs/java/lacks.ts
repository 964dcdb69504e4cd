import type { Lack } from "../../core/lack.js";
import { which } from "../../system/environment.js";
import type { Failure } from "../failure.js";
import { JAVA } from "./project/project.js";

/** Libraries that rewrite classes know only the JDKs of their day. JDK 16 closed the packages that the older ones open. */
const CLOSED = /InaccessibleObjectException.{0,500}ClassLoader\.defineClass|initialize class \S{0,100}\.cglib\./;
const UNKNOWN = /is not supported by the current version of Byte Buddy|Unsupported class file major version/;
const TOO_OLD = /UnsupportedClassVersionError.{0,500}\(class file version (\d\d)/;
const NO_PROGRAM = /Cannot run program "([\w.+-]{1,100})".{0,500}error(=|: )2\b/;

const step = (version: string): string =>
  `set JAVA_HOME to it. In a workflow, add the step \`uses: ${JAVA.step}\` with ${version} before zero-check.`;

export function javaLack({ message }: Failure): Lack | undefined {
  const program = NO_PROGRAM.exec(message)?.[1];
  if (program && !which(program))
    return { cause: `${program} is not installed`, remedy: `Put ${program} on PATH in a step before zero-check.` };
  const needed = Number(TOO_OLD.exec(message)?.[1]) - 44;
  if (needed)
    return { cause: `they need JDK ${needed}`, remedy: `Install it, and ${step(`\`java-version: ${needed}\``)}` };
  if (!CLOSED.test(message) && !UNKNOWN.test(message)) return undefined;
  return {
    cause: "a library of theirs, such as Mockito, is older than this JDK",
    remedy: `Upgrade that library. Or install an older JDK, and ${step(CLOSED.test(message) ? "`java-version: 11`" : "its `java-version`")}`,
  };
}
