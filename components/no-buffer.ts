// Replaces Next's Buffer polyfill in the browser: 7 KB for a branch of lib0 that runs only in Node.
export const Buffer = undefined;
