// Takes files out of their containers: gzip, zip, .npz and .xlsx.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { ARCHIVE_DEPTH, ARCHIVE_MEMBERS, checkSize, FileError, type NamedBytes } from "./files.ts";
import { asUtf8 } from "./text.ts";
import { workbookAsCsv } from "./workbook.ts";

/** Deflate packs no better than this. */
const BEST_RATIO = 1032;
/** What archives hold beside their data. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.|readme|licen[cs]e|index$)|\.(names|md|pdf|html?|json|py|ipynb|m|png|jpe?g)$/i;

export class Unpacker {
  readonly files: NamedBytes[] = [];
  readonly notes: string[] = [];
  #unpacked = 0;

  /** Throws a FileError if the file is damaged or unpacks past the limit. */
  async add(file: NamedBytes): Promise<void> {
    try {
      await this.#add(file, 0);
    } catch (failure) {
      if (failure instanceof FileError) throw failure;
      const cause = failure instanceof Error && failure.message ? ` (${failure.message})` : "";
      throw new FileError(`“${file.name}” cannot be unpacked: it is cut short, damaged or locked${cause}.`);
    }
  }

  async #add(file: NamedBytes, depth: number): Promise<void> {
    const begins = (...magic: number[]): boolean => magic.every((byte, at) => file.bytes[at] === byte);
    if (depth > ARCHIVE_DEPTH) throw new FileError("The file holds archives within archives. Unpack it first.");
    if (begins(0x1f, 0x8b)) return this.#add(await this.#gunzip(file), depth + 1);
    if (!begins(0x50, 0x4b, 3, 4) && !begins(0x50, 0x4b, 5, 6)) {
      this.files.push({ name: file.name, bytes: asUtf8(file.bytes) });
      return;
    }
    const members = await this.#unzip(file);
    const has = (pattern: RegExp): boolean => members.some(({ name }) => pattern.test(name));
    if (has(/^xl\/workbook\.xml$/)) {
      this.files.push(await workbookAsCsv(file, members, this.notes));
      return;
    }
    if (has(/^(mimetype|\[Content_Types\]\.xml|Index\/.*\.iwa)$/)) {
      throw new FileError("The lab cannot read this kind of document. Save the table as .xlsx or CSV.");
    }
    if (has(/(^|\/)data\.pkl$|^model\.weights\.h5$/)) {
      throw new FileError("This is a PyTorch or Keras model. Save its arrays with np.savez as W1, b1, W2, b2…");
    }
    const wanted = members.filter(({ name }) => name.endsWith(".npy") || !CLUTTER.test(name));
    if (wanted.length === 0) throw new FileError("The archive holds no tables or arrays.");
    for (const member of wanted) await this.#add(member, depth + 1);
  }

  #spend(bytes: number): void {
    this.#unpacked += bytes;
    checkSize(this.#unpacked, "The file unpacks to");
  }

  async #gunzip({ name, bytes }: NamedBytes): Promise<NamedBytes> {
    // The last four bytes give the size, unless the file is cut short or lies, so the output is counted as well.
    const claimed = new DataView(bytes.slice(-4).buffer).getUint32(0, true);
    if (claimed <= BEST_RATIO * bytes.length) checkSize(claimed, "Unless it is cut short, the file unpacks to");
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    // In small pieces, because each is unpacked whole, and may grow a thousandfold.
    let at = 0;
    const pieces = new ReadableStream<BufferSource>({
      pull(stream): void {
        if (at < bytes.length) stream.enqueue(bytes.subarray(at, at + 32_768));
        else stream.close();
        at += 32_768;
      },
    });
    const reader = pieces.pipeThrough(new DecompressionStream("gzip")).getReader();
    const before = this.#unpacked;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      this.#spend(next.value.length);
      chunks.push(next.value);
    }
    const whole = new Uint8Array(this.#unpacked - before);
    let filled = 0;
    for (const chunk of chunks) {
      whole.set(chunk, filled);
      filled += chunk.length;
    }
    return { name: name.replace(/\.gz$/i, ""), bytes: whole };
  }

  /** The library stops at a member's declared size, so the limit can be checked before anything is unpacked. */
  async #unzip({ bytes }: NamedBytes): Promise<NamedBytes[]> {
    const archive = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
    const entries = [];
    for await (const entry of archive.getEntriesGenerator()) {
      this.#spend(entry.uncompressedSize);
      if (!entry.directory) entries.push(entry);
      if (entries.length > ARCHIVE_MEMBERS) throw new FileError(`The archive has more than ${ARCHIVE_MEMBERS} files.`);
    }
    const members: NamedBytes[] = [];
    for (const entry of entries) {
      members.push({ name: entry.filename, bytes: await entry.getData(new Uint8ArrayWriter()) });
    }
    return members;
  }
}
