// "wasm:NAME" is the Emscripten loader of the CMake target NAME. The site's build resolves it.
declare module "wasm:*" {
  export default function create<Module>(options: object): Promise<Module>;
}

declare module "*.css";
