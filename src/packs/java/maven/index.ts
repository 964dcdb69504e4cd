import { MAVEN_PLUGINS } from "../../../programs/pins.js";
import { writeFile } from "../../../system/files.js";
import type { Builder } from "../project/builder.js";
import { goals } from "./commands.js";
import { readLint, runLint } from "./lint.js";
import { compilerOutput, failuresIn, runMaven } from "./run.js";
import { readTests, runTests } from "./tests.js";
import { resolveTree } from "./tree.js";

/** A POM of our own, since the project's may set the dependency plugin up for something else. */
function copying(artifacts: readonly string[]): string {
  const items = artifacts.map((each) => {
    const [group, name, version, classifier] = each.split(":");
    return `<artifactItem><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version><classifier>${classifier}</classifier></artifactItem>`;
  });
  return `<project><modelVersion>4.0.0</modelVersion><groupId>zero-check</groupId><artifactId>tools</artifactId><version>1</version>
<build><plugins><plugin><artifactId>maven-dependency-plugin</artifactId><version>${MAVEN_PLUGINS.dependency.split(":").at(-1)}</version>
<configuration><artifactItems>${items.join("")}</artifactItems></configuration></plugin></plugins></build></project>`;
}

export const maven: Builder = {
  goals,
  test: runTests,
  readTests,
  lint: runLint,
  readLint,
  compilerOutput,
  resolve: resolveTree,

  // dependency:go-offline cannot resolve one module for another, and compiling fetches the same.
  prefetch: async (build) =>
    failuresIn(await runMaven(build, { args: ["test-compile"] }, "fetching the dependencies")).filter(
      ({ step }) => !step,
    ),

  fetch(build, artifacts, folder) {
    const pom = writeFile(build.ctx.scratch("pom.xml"), copying(artifacts));
    const args = [`${MAVEN_PLUGINS.dependency}:copy`, "--file", pom, `-DoutputDirectory=${folder}`];
    return runMaven(build, { args }, "installing JaCoCo for the tests");
  },
};
