import { anyOf } from "../../core/patterns.js";
import type { FileRoles } from "../pack.js";

const RUNNER_SETTINGS = /(^|\/)(jest|vitest|vite)([.-]\w+)*[.-](config|workspace|setup|preset|shared|base)(\.\w+)+$/;

export const NODE_FILES = {
  source: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  declarations: /\.d\.[cm]?[jt]sx?$/,
  test: /[.-](test|spec)\.[cm]?[jt]sx?$/,
  testSettings: anyOf([RUNNER_SETTINGS, /(^|\/)setupTests\.\w+$/]),
  manifest: /(^|\/)(package\.json|pnpm-workspace\.yaml)$/,
  lock: /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|bun)\.lock)$/,
  scripts: /(^|\/)package\.json$/,
  built: /^(dist|build|out)\/.*\.[cm]?js$|^\.(yarn\/|pnp\.)/,
  tooling: /^[^/]+\.(config|conf)\.[cm]?[jt]s$/,
  installed: /(^|\/)node_modules\//,
  output: /(^|\/)node_modules$/,
} satisfies FileRoles;

export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);
