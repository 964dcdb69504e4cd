// Measures with JaCoCo's agent, whatever the project has, and with no edit to its build.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { type Measured, unmeasured } from "../../../core/coverage.js";
import { LIMITS } from "../../../core/limits.js";
import { halt, inconclusive, outcomeOf } from "../../../core/outcome.js";
import { nameOf } from "../../../core/paths.js";
import { LineTally } from "../../../formats/lcov.js";
import { elementsAt, rootIfAny } from "../../../formats/xml.js";
import { JACOCO } from "../../../programs/pins.js";
import { readBytes } from "../../../system/files.js";
import { Stored } from "../../../system/store.js";
import { BUILDERS } from "../builders.js";
import type { Build } from "./build.js";
import { classFilesOf, type ClassFolder } from "./classes.js";
import { JAVA } from "./project.js";
import { type SourceFile, sourceFile } from "./sources.js";

interface Instrument {
  agent?: string;
  read(classes: readonly ClassFolder[]): Promise<Measured>;
}

type Jar = (typeof JACOCO.jars)[keyof typeof JACOCO.jars];
const jarIn = (folder: string, { name, classifier }: Jar): string =>
  path.join(folder, `${name}-${JACOCO.version}-${classifier}.jar`);

async function installed(build: Build): Promise<string> {
  const jars = Object.values(JACOCO.jars);
  const store = new Stored("tools", `jacoco-${JACOCO.version}`, (folder) =>
    jars.every((jar) => existsSync(jarIn(folder, jar))),
  );
  const lacking = (reason: string, remedy: string): never => halt(inconclusive(reason, remedy));
  return (
    store.find() ??
    store.build(async (folder) => {
      const artifacts = jars.map(({ name, classifier }) => `org.jacoco:${name}:${JACOCO.version}:${classifier}`);
      await BUILDERS[build.project.tool].fetch(build, artifacts, folder);
      for (const jar of jars) {
        const bytes =
          readBytes(jarIn(folder, jar)) ??
          lacking("JaCoCo could not be installed", `Let the build's registry serve ${artifacts.join(" and ")}.`);
        if (createHash("sha256").update(bytes).digest("hex") !== jar.sha256)
          lacking(
            `the registry's ${jar.name} is not JaCoCo's own`,
            "Check the registry, and the local copy of that jar.",
          );
      }
    })
  );
}

const packageOf = ({ classes: [first = ""] }: SourceFile): string => first.slice(0, first.lastIndexOf(".") + 1);

export async function jacocoFor(build: Build, measured: readonly string[]): Promise<Instrument> {
  const { ctx } = build;
  const settled = (result: Measured): Instrument => ({ read: () => Promise.resolve(result) });
  if (measured.length === 0) return settled({ files: [] });
  const home = await ctx.once("jacoco", () => installed(build)).catch(outcomeOf);
  if (typeof home !== "string") return settled(unmeasured(home.reason, home.remedy ?? ""));

  const sources = measured.map((file) => sourceFile(file, ctx.repo));
  const includes = new Set(sources.flatMap((each) => packageOf(each) || each.classes).map((start) => `${start}*`));
  const data = ctx.scratch("jacoco.exec");
  return {
    agent: `-javaagent:${jarIn(home, JACOCO.jars.agent)}=destfile=${data},includes=${[...includes].join(":")}`,
    async read(folders) {
      if (!existsSync(data))
        return unmeasured(
          "no test ran under JaCoCo's agent",
          "Have the build run its tests in a JVM that it starts itself.",
        );
      const [classes, report] = [ctx.scratch("classes"), ctx.scratch("jacoco.xml")];
      mkdirSync(classes);
      // JaCoCo refuses two classes of one name, so a later one takes the earlier's place.
      const compiled = classFilesOf(sources, folders, build.root);
      for (const source of sources)
        for (const file of compiled.get(source.file) ?? [])
          copyFileSync(file, path.join(classes, packageOf(source) + path.basename(file)));
      const args = ["-jar", jarIn(home, JACOCO.jars.cli), "report", data, "--classfiles", classes, "--xml", report];
      await ctx.run({ program: (await ctx.program(JAVA)).path, args, cwd: classes });
      return linesIn(readBytes(report, LIMITS.report)?.toString(), sources);
    },
  };
}

function linesIn(report: string | undefined, sources: readonly SourceFile[]): Measured {
  const root = rootIfAny(report);
  if (!root) return unmeasured("JaCoCo could not read the classes", "Compile for a release of Java that JaCoCo knows.");
  const files = new Map(sources.map((each) => [packageOf(each) + nameOf(each.file), each.file]));
  const tally = new LineTally();
  for (const home of elementsAt(root, "package")) {
    for (const source of elementsAt(home, "sourcefile")) {
      const file = files.get(
        [home.attributes.name?.replaceAll("/", "."), source.attributes.name].filter(Boolean).join("."),
      );
      if (!file) continue;
      for (const { attributes } of elementsAt(source, "line"))
        tally.add(file, Number(attributes.nr), attributes.ci !== "0");
    }
  }
  return { files: tally.files };
}
