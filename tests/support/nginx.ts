import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { findProgram } from "@/scripts/programs.js";
import { scratchFolder } from "./database";

/** The shipped recipe, with only its ports and certificate changed, on loopback. */
export function startNginx(port: number, upstreamPort: string) {
  const folder = scratchFolder();
  const certificate =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=classe.test -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
  const site = fs
    .readFileSync("deploy/nginx.conf", "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:3000", `127.0.0.1:${upstreamPort}`)
    .replaceAll("/etc/ssl/pupitre", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(" ");
  fs.writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {} http { ${temporary}\n${site} }`,
  );
  const nginx = spawn(findProgram("nginx")!, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  const exited = once(nginx, "exit");
  return async () => {
    nginx.kill();
    await exited;
    fs.rmSync(folder, { recursive: true });
  };
}
