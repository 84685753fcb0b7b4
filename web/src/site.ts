/** The address of a file of the site. Every script, module and data file is found through here. */
export function siteUrl(path: string): string {
  return new URL(path, document.baseURI).href;
}
