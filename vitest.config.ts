import { defineConfig } from "vitest/config";

/** These take only Node and git, and install nothing. */
const QUICK = [
  "test/{change,core,formats,fuzz,oracle,programs,projects,quick,released,tools,toy}/**/*.test.ts",
  "test/{cache/units,report/junit,system/process}.test.ts",
];

export default defineConfig({
  test: {
    globalSetup: "test/support/setup.ts",
    maxWorkers: 2,
    projects: [
      { test: { name: "quick", include: QUICK, testTimeout: 120_000, hookTimeout: 120_000 } },
      {
        test: {
          name: "tools",
          include: ["test/**/*.test.ts"],
          exclude: QUICK,
          globalSetup: "test/support/install-tools.ts",
          // A first run builds some of the tools.
          testTimeout: 600_000,
          hookTimeout: 900_000,
          maxConcurrency: 2,
        },
      },
    ],
  },
});
