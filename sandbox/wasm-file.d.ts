declare module "@jitl/quickjs-wasmfile-release-sync/wasm" {
  /** Where the browser bundle put the file, relative to itself. */
  const path: string;
  export default path;
}
