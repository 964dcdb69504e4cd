// Small Maven and Gradle projects.
export const dependency = (coordinates: string, more = "") => {
  const [group, name, version] = coordinates.split(":");
  return `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>${more}</dependency>`;
};

const JUNIT = "org.junit.jupiter:junit-jupiter:5.14.2";

export const pom = ({
  name = "sums",
  properties = "",
  dependencies = "",
  surefire = "",
  plugins = "",
  more = "",
} = {}) =>
  `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>test.example</groupId><artifactId>${name}</artifactId><version>1</version>${more}
  <properties><maven.compiler.release>17</maven.compiler.release><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>${properties}</properties>
  <dependencies>
    ${dependencies}
    ${dependency(JUNIT, "<scope>test</scope>")}
  </dependencies>
  <build><plugins>
    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.0</version></plugin>
    <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version><configuration>${surefire}</configuration></plugin>
    ${plugins}
  </plugins></build>
</project>
`;

export const gradleScript = (more = "") => `apply plugin: 'java'
repositories { mavenCentral() }
dependencies {
  testImplementation '${JUNIT}'
  testRuntimeOnly 'org.junit.platform:junit-platform-launcher'
}
test { useJUnitPlatform() }
${more}
`;

/** Its body starts on line 4. */
export const javaClass = (name: string, body: string) =>
  `package com.example;\n\npublic class ${name} {\n  ${body}\n}\n`;

/** Its body starts on line 7. */
export const javaTest = (name: string, body: string) =>
  `package com.example;\n\nimport static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.*;\n\nclass ${name} {\n  ${body}\n}\n`;

export const [MAIN, TESTS] = ["src/main/java/com/example", "src/test/java/com/example"];
export const [SUMS, SUMS_TEST] = [`${MAIN}/Sums.java`, `${TESTS}/SumsTest.java`];

export const sums = (result = "a + b", more = "") =>
  javaClass("Sums", `public static int add(int a, int b) {\n    return ${result};\n  }\n  ${more}`);
export const ADDS = "@Test void adds() {\n    assertEquals(5, Sums.add(2, 3));\n  }";

export const SOURCES = { [SUMS]: sums(), [SUMS_TEST]: javaTest("SumsTest", ADDS) };
export const MAVEN = { "pom.xml": pom(), ...SOURCES };
export const GRADLE = { "settings.gradle": "rootProject.name = 'sums'\n", "build.gradle": gradleScript(), ...SOURCES };

export const checkstyleRules = (rule = "EmptyStatement") => `<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <module name="SuppressWarningsFilter"/>
  <module name="TreeWalker"><module name="SuppressWarningsHolder"/><module name="${rule}"/></module>
</module>
`;

export const boundPlugin = (coordinates: string, settings = "", goal = "check") => {
  const [group, name, version] = coordinates.split(":");
  return `<plugin><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version><configuration>${settings}</configuration><executions><execution><goals><goal>${goal}</goal></goals></execution></executions></plugin>`;
};

export const CHECKSTYLE_RULES = "config/checkstyle/checkstyle.xml";
export const checkstylePlugin = (settings = "") =>
  boundPlugin(
    "org.apache.maven.plugins:maven-checkstyle-plugin:3.6.0",
    `<configLocation>${CHECKSTYLE_RULES}</configLocation>${settings}`,
  );
export const checkstyleScript = (settings = "") =>
  gradleScript(`apply plugin: 'checkstyle'\ncheckstyle {\n  toolVersion = '10.21.4'\n  ${settings}\n}`);
