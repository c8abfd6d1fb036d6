import { once } from "node:events";
import { connect, createServer } from "node:net";

/** One device's way to the server, on loopback, which a test can break. */
export class Wifi {
  blocksSockets = false;
  state = "up";
  connections = new Set();

  constructor(readonly serverPort) {}

  /** Returns the address that leads to the same page through this link. */
  async reroute(address) {
    this.proxy = createServer((device) => this.carry(device)).listen(0, "127.0.0.1");
    await once(this.proxy, "listening");
    return Object.assign(new URL(address), { port: this.proxy.address().port }).href;
  }

  carry(device) {
    if (this.state === "cut") return device.destroy();
    const server = connect(this.serverPort, "127.0.0.1");
    const connection = { dead: this.state === "silent", ends: [device, server] };
    this.connections.add(connection);
    for (const [from, to] of [connection.ends, connection.ends.toReversed()]) {
      from.setNoDelay();
      from.on("data", (data) => {
        if (this.blocksSockets && /^upgrade: websocket/im.test(data.toString("latin1"))) connection.dead = true;
        if (!connection.dead) to.write(data);
      });
      from.on("error", () => to.destroy());
      from.on("close", () => connection.dead || to.end());
    }
  }

  /** Both ends notice at once. */
  cut() {
    this.state = "cut";
    for (const { ends } of this.connections) for (const end of ends) end.destroy();
    this.connections.clear();
  }

  /** Whatever is sent is lost, and the connections look open for ever, as after a phone has locked. */
  silence() {
    this.state = "silent";
    for (const connection of this.connections) connection.dead = true;
  }

  restore() {
    this.state = "up";
  }

  close() {
    this.cut();
    this.proxy.close();
  }
}
