import { Director } from "./director";

/** A player without a page, who speaks the protocol over the same kind of line as a director. */
export class Guest extends Director {
  static async join(party, name, { awake = false } = {}) {
    const guest = new Guest(party);
    guest.awake = awake;
    const secret = (await party.invite()).split("=")[1];
    const { token } = await guest.call("POST", "/api/join", { secret, name, device: name });
    return guest.connect(token);
  }

  /** Waits until the player's own view holds something, and returns that. */
  async sees(find) {
    await this.until(() => find(this.view.game));
    return find(this.view.game);
  }

  async answer(text) {
    await this.sees(({ writing }) => writing?.open);
    await this.send("answer", { text });
  }
}
