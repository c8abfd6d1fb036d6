import { EventEmitter, once } from "node:events";
import { expect } from "@playwright/test";
import { scan } from "./party";

/** A host without a page, who speaks the protocol by long poll, to get a TV from screen to screen quickly. */
export class Director {
  view;
  line = "";
  settings;
  acks = new Map();
  news = new EventEmitter();
  sent = 0;
  /** Whether it answers pings, without which a game takes its phone to be away. */
  awake = false;
  room;
  tokens = new Map();

  constructor(readonly party) {}

  /** Takes over from the host's page, and closes it. */
  static async of(party) {
    const [token, room] = await party.host.evaluate(() =>
      ["parlor.host", "parlor.host.room"].map((key) => sessionStorage.getItem(key)),
    );
    const director = await new Director(party).connect(token, room);
    await party.host.close();
    return director;
  }

  /** The phone of someone who was given a `seat`. It too has no page, and can `send`. */
  phoneOf(name) {
    return new Director(this.party).connect(this.tokens.get(name), this.room);
  }

  async connect(token, room?) {
    this.room = room;
    ({ line: this.line } = await this.call("POST", "/api/poll", { t: "hello", token, room }));
    this.listen().catch((error) => this.news.listenerCount("error") && this.news.emit("error", error));
    await this.until(() => this.view);
    return this;
  }

  async call(method, path, body?) {
    const response = await fetch(this.party.server.loopback + path, { method, body: JSON.stringify(body) });
    expect(response.status, `${method} ${path}`).toBe(200);
    return response.json();
  }

  /** A line that is not polled is dropped, so this goes on until the server is gone. */
  async listen() {
    for (let turn = 0; ; turn++) {
      for (const message of await this.call("GET", `/api/poll/${this.line}?turn=${turn}`)) {
        if (message.t === "view") this.view = message.view;
        if (message.t === "ack") this.acks.set(message.id, message);
        if (message.t === "ping" && this.awake) await this.pong(message);
      }
      this.news.emit("heard");
    }
  }

  pong({ sent }) {
    return this.call("POST", `/api/poll/${this.line}`, [{ t: "pong", sent, stamp: Math.round(performance.now()) }]);
  }

  async until(condition) {
    while (!condition()) await once(this.news, "heard");
  }

  async send(name, args = {}) {
    const id = `${this.sent++}`;
    const { prompt } = this.view.game;
    await this.call("POST", `/api/poll/${this.line}`, [{ t: "do", id, name, args, prompt }]);
    await this.until(() => this.acks.has(id));
    const { error } = this.acks.get(id);
    if (error?.code !== "stale") return expect(error, name).toBeUndefined();
    // The last command was acknowledged ahead of the view that it led to.
    await this.until(() => this.view.game.prompt !== prompt);
    await this.send(name, args);
  }

  async configure(changes) {
    this.settings = { ...(this.settings ?? this.view.game.settings), ...changes };
    await this.send("configure", { settings: this.settings });
  }

  pick(column, row) {
    return this.send("pick", { slot: { round: 0, column, row } });
  }

  /** Opens the buzzers, and presses these seats' keys until all of them have counted. */
  async race(...seats) {
    await this.send("openBuzzers");
    await expect(async () => {
      await this.call(
        "POST",
        `/api/poll/${this.line}`,
        seats.map((seat) => ({ t: "press", seat })),
      );
      expect(this.view.game.order).toHaveLength(seats.length);
    }).toPass();
  }

  /** Seats players who have no phone open, and returns every seat in the room. */
  async seat(names) {
    const secret = (await scan(this.party.tv, "Scan to join")).split("=")[1];
    const count = this.view.count + names.length;
    const join = async (name) => {
      const { token } = await this.call("POST", "/api/join", { secret, name, device: name });
      this.tokens.set(name, token);
    };
    // The first few sit in the order given, and a crowd comes in by the coachload.
    for (const name of names.slice(0, 10)) await join(name);
    for (let from = 10; from < names.length; from += 50) await Promise.all(names.slice(from, from + 50).map(join));
    await this.until(() => this.view.count === count);
    return this.view.desk.seats.map(({ seat }) => seat);
  }
}
