import fs from "node:fs";
import path from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/**
 * The first of these programs on the PATH, or where Debian keeps its servers.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const postgres = fs.existsSync(DEBIAN_POSTGRES) ? fs.readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...postgres.map((version) => path.join(DEBIAN_POSTGRES, version, "bin")),
    ...(process.env.PATH ?? "").split(path.delimiter),
    "/usr/sbin",
  ];
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(fs.existsSync);
}

/** @returns {string | undefined} */
export function findChromium() {
  return process.env.CHROMIUM_PATH ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

// CI never skips a test: there, a missing program is a failure.
export const HAS_POSTGRES = Boolean(process.env.CI || findProgram("pg_ctl"));
export const HAS_NGINX = Boolean(process.env.CI || findProgram("nginx"));
