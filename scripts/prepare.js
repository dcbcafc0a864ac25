import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { ROOT } from "./shell.js";

/**
 * @typedef {object} Step
 * @property {string} announcement
 * @property {string[]} inputs Files and folders whose change makes the step run again.
 * @property {string} output The folder that the step fills, where its stamp is kept.
 * @property {() => Promise<void> | void} perform
 */

const TARGETS = {
  cli: ["install", "database-clients", "node-bundles"],
  site: ["install", "database-clients", "node-bundles", "browser-bundles", "site", "copy-worker"],
};

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const input of inputs.map((name) => path.join(ROOT, name)).filter(fs.existsSync)) {
    const files = fs.statSync(input).isDirectory()
      ? fs
          .readdirSync(input, { recursive: true, encoding: "utf8" })
          .map((name) => path.join(input, name))
      : [input];
    for (const file of files.sort().filter((name) => fs.statSync(name).isFile())) {
      hash.update(path.relative(ROOT, file)).update(fs.readFileSync(file));
    }
  }
  return hash.digest("hex");
}

/**
 * Brings a checkout up to date, skipping each step whose inputs have not changed.
 * @param {keyof typeof TARGETS} target
 */
export async function prepare(target) {
  for (const name of TARGETS[target]) {
    /** @type {{ step: Step }} */
    const { step } = await import(`./steps/${name}.js`);
    const stamp = path.join(ROOT, step.output, `.${name}.stamp`);
    const current = fingerprint([...step.inputs, `scripts/steps/${name}.js`]);
    if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === current) continue;
    console.error(step.announcement);
    fs.rmSync(stamp, { force: true });
    await step.perform();
    fs.mkdirSync(path.dirname(stamp), { recursive: true });
    fs.writeFileSync(stamp, current);
  }
}
