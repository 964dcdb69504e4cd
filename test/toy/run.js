// Runs the toy language's tests. `def add(a, b) = a + b` defines, and `test adds: assert add(1, 2) == 3` tests.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import process from "node:process";

const skipped = existsSync("skip.list") ? readFileSync("skip.list", "utf8").split("\n") : [];
const lines = readdirSync(".")
  .filter((file) => file.endsWith(".toy"))
  .flatMap((file) =>
    readFileSync(file, "utf8")
      .split("\n")
      .map((text, at) => ({ file, line: at + 1, text: text.replace(/#.*/, "") })),
  );
const definitions = lines
  .filter(({ text }) => text.startsWith("def "))
  .map(({ text }) => text.replace(/^def (\w+)(\(.*?\)) = (.*)/, "const $1 = $2 => $3;"));

function resultOf(name, claim) {
  if (skipped.includes(name)) return { status: "skipped" };
  try {
    return new Function(`${definitions.join("\n")} return ${claim};`)()
      ? { status: "passed" }
      : { status: "failed", message: "false" };
  } catch (error) {
    return { status: "failed", message: `there is no ${error.message.split(" ")[0]}` };
  }
}

const tests = lines.flatMap(({ file, line, text }) => {
  const [, name, claim] = /^test (\w+): assert (.*)/.exec(text) ?? [];
  return name ? { name, file, line, ...resultOf(name, claim) } : [];
});
process.stdout.write(JSON.stringify(tests));
