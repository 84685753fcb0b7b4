// A static file server on the loopback address. `node web/tools/serve.ts [PORT]` serves dist/.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

interface ServerOptions {
  /** Sends the two headers that let the trainer use threads. */
  isolated?: boolean;
  /** The sub-path to serve under, with both slashes. */
  prefix?: string;
  /** 0 picks a free one. */
  port?: number;
}

interface Server {
  url: string;
  stop(): void;
}

export async function serve(root: string, { isolated, prefix = "/", port = 0 }: ServerOptions = {}): Promise<Server> {
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(prefix)) return void response.writeHead(404).end();
    request.url = request.url.slice(prefix.length - 1);
    if (isolated) {
      response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
      response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    }
    files(request, response);
  });
  await new Promise<void>((listening, failed) => server.once("error", failed).listen(port, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    stop(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}

if (import.meta.main) {
  const port = Number(process.argv[2] ?? 8000);
  const { url } = await serve("dist", { isolated: true, port }).catch(() => {
    console.log(`Port ${port} cannot be used, so a free one was chosen.`);
    return serve("dist", { isolated: true });
  });
  console.log(`ThetaLab is running at ${url}  (Ctrl+C stops it)`);
}
