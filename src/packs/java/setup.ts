import { capturesOf } from "../../core/patterns.js";
import { projectsOf, type Repository } from "../../core/repository.js";
import { byNumber, nearest } from "../common/setup.js";
import type { WorkflowStep } from "../pack.js";
import { BUILD_TOOLS, JAVA, type JavaProject } from "./project/project.js";

/** A toolchain is met by that very release, and a language level by any later one. */
const TOOLCHAIN = [/(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)\)/g];
const LEVEL = [
  /<(?:maven\.compiler\.)?(?:release|source|java\.version)>(?:1\.)?(\d+)</g,
  /Compatibility ?= ?(?:JavaVersion\.VERSION_|["'])?(?:1[._])?(\d+)/g,
];
/** Today's plugins and both build tools run on it. */
const USUAL = 17;

function releaseFor(project: JavaProject, repo: Repository, texts: string): number {
  const file = nearest(repo, project, ".java-version", ".sdkmanrc", ".tool-versions");
  const pinned = /^(?:java[= ])?(?:[a-z-]{1,30}-)?(?:1\.)?(\d+)/m.exec((file && repo.text(file)) ?? "")?.[1];
  const level = Math.max(0, ...capturesOf([...LEVEL, ...TOOLCHAIN], texts).map(Number));
  const gradle = /gradle-([\d.]+)/.exec(project.wrapper?.url ?? "")?.[1] ?? "99";
  // JDK 12 dropped level 6, Gradle 5 was the first to run on 11, and 7.3 on 17.
  const isOld = (level > 0 && level < 7) || byNumber(gradle, "5") < 0;
  return pinned ? Number(pinned) : Math.max(level, isOld ? 8 : byNumber(gradle, "7.3") < 0 ? 11 : USUAL);
}

export function javaSetup(repo: Repository, versions: (input: string) => string[]): WorkflowStep[] {
  const projects = projectsOf<JavaProject>(repo, "java");
  if (!projects[0]) return [];
  const textOf = ({ manifests }: JavaProject): string => manifests.map((file) => repo.text(file)).join("\n");
  const theirs = versions("java-version").flatMap((each) => Number(/^(?:1\.)?(\d+)/.exec(each)?.[1]) || []);
  const main = Math.max(...(theirs.length > 0 ? theirs : projects.map((each) => releaseFor(each, repo, textOf(each)))));
  const toolchains = new Set(projects.flatMap((each) => capturesOf(TOOLCHAIN, textOf(each))));
  // The last one becomes the default.
  const all = [...[...toolchains].filter((each) => each !== String(main)).sort(byNumber), String(main)];
  const lacksGradle = projects.some(({ tool, wrapper }) => tool === "gradle" && !wrapper);
  return [
    { uses: JAVA.step, with: { distribution: "temurin", "java-version": all.join("\n"), cache: projects[0].tool } },
    ...(lacksGradle ? [{ uses: BUILD_TOOLS.gradle.step, with: { "gradle-version": "current" } }] : []),
  ];
}
