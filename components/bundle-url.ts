import bundles from "@/generated/bundles.json";

/** Where the build put `components/bundles/<name>.ts`. */
export function bundleUrl(name: string, extension = "js"): string {
  return `/bundles/${bundles.version}/${name}.${extension}`;
}
