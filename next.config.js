/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // Titles and the icon go in the head for everyone, rather than being streamed after the page.
  htmlLimitedBots: /./,
  rewrites: () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  // `npm test` runs the type checker; the build need not do it again.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    root: import.meta.dirname,
    resolveAlias: { "next/dist/compiled/buffer": { browser: "./components/no-buffer.ts" } },
    rules: {
      "*.js": {
        condition: {
          all: ["browser", { path: /node_modules\/next\/dist\/(client|shared|lib)\// }],
        },
        loaders: ["./scripts/next-esm-loader.js"],
      },
    },
  },
  serverExternalPackages: [
    "piscina",
    "esbuild",
    "pino",
    "yjs",
    "@google/adk",
    "socket.io",
    "nodemailer",
    "openai",
    "jschardet",
    "iconv-lite",
  ],
  experimental: { serverActions: { bodySizeLimit: "10mb" } },
};

export default config;
