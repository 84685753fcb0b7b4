// What installing needs, and the licences.
import { copyFile, cp } from "node:fs/promises";
import path from "node:path";
import type { Site } from "../build.ts";

export default async function addInstallFiles({ dist }: Site): Promise<void> {
  await cp("web/install", dist, { recursive: true });
  await copyFile("LICENSE", path.join(dist, "LICENSE.txt"));
  await copyFile("THIRD_PARTY.md", path.join(dist, "THIRD_PARTY.txt"));
}
