// Starts the lab, and connects each of its channels to the browser.
import "./style.css";
import { connectAddress } from "./address.ts";
import { connectDownloads } from "./downloads.ts";
import { connectExports } from "./exports.ts";
import { Frames } from "./frames.ts";
import { connectImport } from "./import_files.ts";
import { connectInput } from "./input.ts";
import { Lab } from "./lab.ts";
import { connectLessons } from "./lessons.ts";
import { connectMarking } from "./marking.ts";
import { connectMirror } from "./mirror.ts";
import { connectNotices, hideSplash, showSplash } from "./notices.ts";
import { connectOffline } from "./offline/connect.ts";
import { checkBrowser } from "./requirements.ts";
import { exposeScripting } from "./scripting.ts";
import { connectSharing } from "./sharing.ts";
import { siteUrl } from "./site.ts";
import { Storage } from "./storage.ts";
import { connectTrainer } from "./trainer.ts";
import { applyPreferences, connectViewport } from "./viewport.ts";

async function fetchFont(name: string): Promise<ArrayBuffer> {
  const response = await fetch(siteUrl(name));
  if (!response.ok) throw new Error(`The site has no ${name}.`);
  return response.arrayBuffer();
}

async function start(): Promise<Lab> {
  applyPreferences();
  await checkBrowser();
  const [lab, regular, bold] = await Promise.all([
    Lab.open(),
    fetchFont("inter-regular.ttf"),
    fetchFont("inter-semibold.ttf"),
  ]);
  lab.send("start", { regular, bold });
  const frames = new Frames(lab);
  connectNotices(lab);
  connectMirror(lab);
  connectInput(lab);
  connectViewport(lab, frames);
  connectTrainer(lab, frames);
  connectDownloads(lab);
  connectImport(lab);
  connectOffline(lab);
  connectExports(lab);
  connectSharing(lab);
  connectMarking(lab);
  const loadCourse = connectLessons(lab, frames);

  await connectAddress(lab, new Storage(lab), () => {
    frames.drawNow();
    hideSplash();
  });
  await loadCourse();
  return lab;
}

const starting = start();
starting.catch((error: Error) => showSplash(`The lab could not start. ${error.message}`));
exposeScripting(starting);
