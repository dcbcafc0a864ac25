/** Set by our own HTTP server on every request, whatever the client sent under that name. */
export const CLIENT_ADDRESS_HEADER = "x-pupitre-client";
/** The path and query asked for, which a page needs in order to come back after sign-in. */
export const REQUEST_PATH_HEADER = "x-pupitre-path";
