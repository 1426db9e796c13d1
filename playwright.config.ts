import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/chromium.js";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: "node", testDir: "tests/node" },
    {
      name: "chromium",
      testDir: "tests/browser",
      // Only the offline tests want the site's service worker; they allow it themselves.
      use: { launchOptions: chromiumOptions(), serviceWorkers: "block" },
    },
  ],
});
