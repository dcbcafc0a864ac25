import fs from "node:fs";

/**
 * Next publishes each of its files twice, and gives browsers the CommonJS one, from which no
 * unused export can be dropped. This reads the ES module in its place.
 * @this {{ resourcePath: string }}
 */
export default function readEsmTwin() {
  return fs.readFileSync(this.resourcePath.replace(/(.*next.dist)/, "$1/esm"), "utf8");
}
