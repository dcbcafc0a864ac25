/** A file to hand over. Its name comes from `fileName`. */
export interface Download {
  name: string;
  mediaType: string;
  content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}
