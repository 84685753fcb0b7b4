// What the page and the importer's worker both know of files.

export interface NamedBytes {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Those of `src/model/limits.h` that must be applied before C++ sees a byte. */
export const FILE_BYTES = 500_000_000;
export const CELLS = 120_000_000;
export const ARCHIVE_MEMBERS = 2_000;
export const ARCHIVE_DEPTH = 3;

/** Its message is written for the user. */
export class FileError extends Error {}

/** `subject` is such as "The file is". */
export function checkSize(bytes: number, subject: string): void {
  if (bytes > FILE_BYTES) throw new FileError(`${subject} more than ${FILE_BYTES / 1e6} MB, which is the limit.`);
}
