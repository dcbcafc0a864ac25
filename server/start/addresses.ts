import os from "node:os";

const EVERY_INTERFACE = ["0.0.0.0", "::"];
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|utun|tun|tailscale)/i;

/** Where a browser can reach a server that listens on `host`, the likeliest address first. */
export function reachableAddresses(host: string, port: number): [string, ...string[]] {
  const local = `http://localhost:${port}`;
  if (host === "127.0.0.1") return [local];
  if (!EVERY_INTERFACE.includes(host))
    return [`http://${host.includes(":") ? `[${host}]` : host}:${port}`];
  const [first = local, ...others] = Object.entries(os.networkInterfaces())
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, interfaces = []]) => interfaces)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}`);
  return first === local ? [local] : [first, ...others, local];
}
