// Bundles the page and each worker as a classic script, and copies the wasm of every module that they load.
import { copyFile, glob } from "node:fs/promises";
import path from "node:path";
import { build, type Plugin } from "esbuild";
import type { Site } from "../build.ts";

function wasmLoaders({ dist, wasm }: Site): Plugin {
  return {
    name: "wasm",
    setup(bundler): void {
      bundler.onResolve({ filter: /^wasm:/ }, async (request) => {
        const name = request.path.slice("wasm:".length);
        await copyFile(path.join(wasm, `${name}.wasm`), path.join(dist, `${name}.wasm`));
        return { path: path.join(wasm, `${name}.mjs`) };
      });
    },
  };
}

export default async function bundleScripts(site: Site): Promise<void> {
  await build({
    entryPoints: await Array.fromAsync(glob(["web/src/page.ts", "web/src/workers/*.ts"])),
    entryNames: "[name]",
    outdir: site.dist,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome100", "firefox114", "safari16.4"],
    define: { "import.meta.url": "location.href" },
    external: ["*.ttf"],
    plugins: [wasmLoaders(site)],
    logLevel: "warning",
  });
}
