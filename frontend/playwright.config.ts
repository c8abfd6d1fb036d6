import { defineConfig } from "@playwright/test";

const full = Boolean(process.env.PARLOR_FULL);

export default defineConfig({
  testDir: "e2e",
  // Each test has a server of its own. Three keep two cores busy, and so do two that draw at 4K.
  workers: full ? 2 : 3,
  fullyParallel: true,
  grepInvert: full ? undefined : /@slow/,
  forbidOnly: true,
  reporter: "list",
  // Generous, because nothing here measures speed, and a busy machine must not fail a test.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.PARLOR_CHROMIUM,
      // A name other than localhost makes the origin insecure, as it is for real phones. Loopback's own
      // names are secure, and so stand in for public addresses. No other name resolves.
      args: [
        "--host-resolver-rules=MAP party.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--disable-background-networking",
      ],
    },
  },
});
