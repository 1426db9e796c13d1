// The site as an installed app: it works offline, and hears of new releases.

import type { Feature, Shell } from "../element/feature.ts";

export class InstalledApp implements Feature {
  readonly #shell: Shell;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  connect(signal: AbortSignal): void {
    // There is no service worker on file://, on plain http or in some private windows. The game
    // needs none.
    this.#keepOffline(signal).catch(() => {});
  }

  async #keepOffline(signal: AbortSignal): Promise<void> {
    const workers = navigator.serviceWorker;
    let isKept = workers.controller !== null;
    const onNewWorker = () => {
      if (isKept) this.#offerUpdate();
      isKept = true;
    };
    workers.addEventListener("controllerchange", onNewWorker, { signal });
    // Storing the site can wait until the first puzzle is on the board.
    await new Promise((resolve) => setTimeout(resolve, 300));
    const registration = await workers.register("sw.js");
    // An installed app may stay open for weeks, and browsers look for updates only on loading.
    const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", lookForUpdate, { signal });
  }

  /** The page never reloads by itself. */
  #offerUpdate(): void {
    const action = { label: "Reload", run: () => location.reload() };
    this.#shell.notice("A new version of Whydoku is ready.", { action });
  }
}
