import type { FileRoles } from "../pack.js";

const TEST_FOLDER = String.raw`(^|/)(src/(\w{0,40}[tT]est\w{0,40}|it)|tests?)/`;
const TEST_NAME = String.raw`(Test\w{0,200}|\w{0,200}(Tests?|TestCase|IT|Spec))\.(java|kt)$`;

export const javaFiles = {
  source: /\.(java|kt)$/,
  declarations: /(^|\/)(package|module)-info\.java$/,
  test: new RegExp(`${TEST_FOLDER}(.{0,1000}/)?${TEST_NAME}`),
  testSupport: /(^|\/)src\/(\w{0,40}[tT]est\w{0,40}|it)\/(java|kotlin|groovy|scala|resources)\//,
  testSettings: /(^|\/)(junit-platform\.properties|testng\.xml)$/,
  manifest: /(^|\/)pom\.xml$|\.(gradle(\.kts)?|versions\.toml)$/,
  lock: /gradle\.lockfile$/,
  built: /(^|\/)(target|build)\/generated[\w-]{0,40}\//,
  tooling: /^(buildSrc|\.mvn)\//,
  output: /(^|\/)(\.gradle|target\/(classes|test-classes|maven-status|surefire-reports))\//,
  packageFolders: /(?<=(^|\/)src\/[\w-]{1,60}\/(java|kotlin)\/).{1,1000}\//,
} satisfies FileRoles;

/** What a build copies or hands to a test, and does not compile. */
export const DATA = /(^|\/)src\/([\w-]{1,60}\/(resources|projects)[\w-]{0,40}|it(?!\/(java|kotlin)\/))\//;

export const isOfProduct = (file: string): boolean => /(^|\/)src\/(main|\w{1,40}Main)\//.test(file);
