// The importer's wasm module, with the unpacking that comes before it.
import { fromPacket, type Packet, toPacket } from "../packet.ts";
import { Port, Refusal, type WasmFactory, type WasmModule } from "../port.ts";
import { FileError, type NamedBytes } from "./files.ts";
import { Unpacker } from "./unpack.ts";

/** `src/platform/importer/importer_main.cpp` describes these and their answers. */
interface ImportRequest {
  id: number;
  files?: NamedBytes[];
  options?: unknown;
  accept?: true;
}

/** Returns a function that carries out a request. `reply` is given any {id, progress} and then one answer. */
export async function openImporter(
  create: WasmFactory<WasmModule>,
  wasmUrl: string,
  reply: (packet: Packet) => void,
): Promise<(request: Packet) => Promise<void>> {
  let id = 0;
  const onProgress = (progress: number): void => reply(toPacket({ id, progress }));
  const port = await Port.open(create, wasmUrl, (_, packet) => reply(packet), { onProgress });
  return async (packet) => {
    const request = fromPacket<ImportRequest>(packet);
    id = request.id;
    try {
      const unpacker = new Unpacker();
      for (const file of request.files ?? []) await unpacker.add(file);
      const { files, notes } = unpacker;
      port.send("page", request.files ? toPacket({ ...request, files, notes }) : packet);
    } catch (failure) {
      if (!(failure instanceof FileError || failure instanceof Refusal)) throw failure;
      reply(toPacket({ id, error: failure.message }));
    }
  };
}
