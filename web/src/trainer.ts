// Carries packets between the page and the training worker.
import type { Frames } from "./frames.ts";
import type { Lab } from "./lab.ts";
import { WorkerLink } from "./worker_link.ts";

/** How long a snapshot goes unanswered, which sets how often a long run is redrawn. */
const SNAPSHOT_GAP_MS = { gpu: 25, software: 300 };

export function connectTrainer(lab: Lab, frames: Frames): void {
  const worker = new WorkerLink(
    "trainer",
    (packet) => lab.sendPacket("trainer", packet),
    (cause) => lab.send("trainer-crash", cause),
  );
  lab.onPacket("trainer", (packet) => worker.send(packet));
  lab.onPacket("trainer-delayed", (packet) => {
    setTimeout(() => worker.send(packet), SNAPSHOT_GAP_MS[frames.inSoftware ? "software" : "gpu"]);
  });
  const beat = (): void => lab.send("pace-timer", performance.now() / 1000);
  lab.on<number>("pace-timer", (seconds) => {
    // Nobody watches a hidden tab, and its timers are slowed to one a second.
    if (document.hidden) beat();
    else setTimeout(beat, 1000 * seconds);
  });
}
