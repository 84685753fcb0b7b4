// Carries packets between the page and the training worker.
import type { Frames } from "./frames.ts";
import type { Lab } from "./lab.ts";
import { WorkerLink } from "./worker_link.ts";

/** How long a snapshot goes unanswered, which sets how often a long run is redrawn. */
const SNAPSHOT_GAP_MS = {
  "trainer-delayed": { gpu: 25, software: 300 },
  // Without a GPU, three frames a second take a tenth of two cores from a script that wants them all.
  "trainer-unwatched": { gpu: 25, software: 1000 },
};

export function connectTrainer(lab: Lab, frames: Frames): void {
  const worker = new WorkerLink(
    "trainer",
    (packet) => lab.sendPacket("trainer", packet),
    (cause) => lab.send("trainer-crash", cause),
  );
  lab.onPacket("trainer", (packet) => worker.send(packet));
  for (const [channel, gap] of Object.entries(SNAPSHOT_GAP_MS)) {
    lab.onPacket(channel, (packet) => {
      setTimeout(() => worker.send(packet), frames.inSoftware ? gap.software : gap.gpu);
    });
  }
  const beat = (): void => lab.send("pace-timer", performance.now() / 1000);
  lab.on<number>("pace-timer", (seconds) => {
    // Nobody watches a hidden tab, and its timers are slowed to one a second.
    if (document.hidden) beat();
    else setTimeout(beat, 1000 * seconds);
  });
}
