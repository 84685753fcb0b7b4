// Finds the site's files: on its host, or inside the page when that is the single file.

/** Names the build that this page belongs to. */
export const RELEASE = document.documentElement.dataset.release ?? "";

const embedded = document.querySelector<HTMLTemplateElement>("template#files")?.content;
export const IS_SINGLE_FILE = embedded !== undefined;

const unpacked = new Map<string, string>();

/** Scripts need an address with the page's origin. Anything else gets one that a worker can read on file:// too. */
function unpack(files: DocumentFragment, path: string): string {
  const address = files.getElementById(path)?.textContent;
  if (!address) throw new Error(`${path} is not part of the single file`);
  if (!path.endsWith(".js")) return address;
  const bytes = Uint8Array.from(atob(address.slice(address.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
}

/**
 * The address of a file of the site. Every script, module and data file is found through here. It names the release,
 * so that no cache can answer with another's file.
 */
export function siteUrl(path: string): string {
  if (!embedded) return new URL(`${path}?release=${RELEASE}`, document.baseURI).href;
  const address = unpacked.get(path) ?? unpack(embedded, path);
  unpacked.set(path, address);
  return address;
}

/** Throws unless the site has the file. */
export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  return response;
}
