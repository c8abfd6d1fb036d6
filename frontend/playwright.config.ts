import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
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
