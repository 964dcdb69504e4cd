import type { Measurement } from "../../core/coverage.js";

export type Measured = Omit<Measurement, "of">;

export const unmeasured = (reason: string, remedy: string): Measured => ({ files: [], obstacle: { reason, remedy } });
