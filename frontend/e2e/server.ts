import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The real binary, on loopback, with a data folder of its own. */
export class Server {
  data = mkdtempSync(join(tmpdir(), "parlor-"));
  url = "";
  hostUrl = "";
  process;

  /** After the first start it takes the same port again, as the app does. */
  async start() {
    if (!process.env.PARLOR_BIN) throw new Error("PARLOR_BIN is not set; run build/test");
    const address = `127.0.0.1:${this.url ? new URL(this.url).port : 0}`;
    const flags = ["--addr", address, "--advertise", "party.test", "--data", this.data, "--json"];
    this.process = spawn(process.env.PARLOR_BIN, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.process.stdout)) {
      ({ url: this.url, hostUrl: this.hostUrl } = JSON.parse(line));
      return;
    }
    throw new Error("Parlor did not start");
  }

  /** Where anything but the browser finds it: only there does the name in its `url` resolve. */
  get loopback() {
    return `http://127.0.0.1:${new URL(this.url).port}`;
  }

  async kill(signal = "SIGKILL") {
    if (this.process.kill(signal)) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}
