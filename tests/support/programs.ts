import { findProgram } from "../../scripts/programs.js";

// CI never skips a test: there, a missing program is a failure.
export const HAS_POSTGRES = Boolean(process.env.CI || findProgram("pg_ctl"));
export const HAS_NGINX = Boolean(process.env.CI || findProgram("nginx"));
