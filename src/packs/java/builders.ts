import { gradle } from "./gradle/index.js";
import { maven } from "./maven/index.js";
import type { Builder } from "./project/builder.js";
import type { BuildTool } from "./project/project.js";

export const BUILDERS: Record<BuildTool, Builder> = { maven, gradle };
