import { insideWorkspace } from "../../common/failures.js";
import type { Ecosystem } from "../../ecosystem.js";
import { buildMembers, discoverJava, marksBuild } from "./discover.js";
import { javaInventory, javaRegistry } from "./inventory.js";
import { JAVA, type JavaProject, needsOf } from "./project.js";

export const javaEcosystem: Ecosystem<JavaProject> = {
  name: "java",
  toolchain: JAVA,
  settingsFiles: [
    ...["pom.xml", ".m2/settings.xml", ".m2/toolchains.xml", ".mavenrc"],
    ...[".mvn/maven.config", ".mvn/jvm.config", ".mvn/extensions.xml", ".mvn/wrapper/maven-wrapper.properties"],
    ...[".gradle/gradle.properties", ".gradle/init.gradle", ".gradle/init.gradle.kts"],
    "gradle/wrapper/gradle-wrapper.properties",
  ],
  isManifest: marksBuild,
  manifestNames: ["pom.xml", "build.gradle", "build.gradle.kts"],
  members: buildMembers,
  discover: discoverJava,
  planInventory: (project) => (project.outer === undefined ? needsOf(project) : insideWorkspace(project.outer)),
  inventory: javaInventory,
  registry: javaRegistry,
  // The compiler refuses an import that leads nowhere.
  imports: "none",
  // A command that calls the build tool has it fetch what it needs.
  activate: () => Promise.resolve({}),
};
