import { isInTestFolder } from "../../core/paths.js";
import type { FileRoles } from "../pack.js";

export const PYTHON_FILES = {
  source: /\.pyi?$/,
  declarations: /\.pyi$/,
  test: /(^|\/)(test_[^/]*|tests?|[^/]*_test)\.py$/,
  testSupport: /(^|\/)conftest\.py$/,
  manifest: /(^|\/)(pyproject\.toml|setup\.(py|cfg)|Pipfile|(?=[^/]*requirements)[^/]*\.txt)$/,
  dependencyList: /\.txt$/,
  scripts: /(^|\/)(tox\.(ini|toml)|noxfile\.py|tasks\.py|pyproject\.toml|hatch\.toml|setup\.cfg)$/,
  otherSource: /\.ipynb$/,
  built: /^(build|dist)\/(lib|bdist)|(^|\/)(site-packages|\.ipynb_checkpoints|\.eggs|\.tox|__pypackages__)\//,
  tooling: /^noxfile\.py$/,
  output: /(^|\/)(__pycache__|\.coverage)(\/|$)/,
} satisfies FileRoles;

export const isPythonTestCode = (file: string): boolean =>
  PYTHON_FILES.test.test(file) || PYTHON_FILES.testSupport.test(file) || isInTestFolder(file);
