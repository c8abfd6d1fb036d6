import { expect } from "@playwright/test";
import { button, phase, scan, test } from "./party";

/** Seats a crowd that speaks the protocol by long poll, since a browser opens at most 255 sockets. */
async function seatCrowd(url, secret, size) {
  const call = async (method, path, body) => {
    const response = await fetch(url.replace("party.test", "127.0.0.1") + path, { method, body: JSON.stringify(body) });
    expect(response.status).toBe(200);
    return response.json();
  };
  const tokens = [];
  for (let from = 0; from < size; from += 50) {
    const names = Array.from({ length: Math.min(50, size - from) }, (_, at) => `Guest ${from + at + 1}`);
    tokens.push(...(await Promise.all(names.map((name) => call("POST", "/api/join", { secret, name, device: name })))));
  }

  /** Connects each guest for just long enough to have one command acknowledged. */
  return async (name, argsOf) => {
    async function act({ token }, at) {
      const { line } = await call("POST", "/api/poll", { t: "hello", token });
      for (let turn = 0, sent = false; ; turn++) {
        for (const { t, view, error } of await call("GET", `/api/poll/${line}?turn=${turn}`)) {
          if (t === "ack") return expect(error).toBeUndefined();
          if (t !== "view" || sent) continue;
          sent = true;
          await call("POST", `/api/poll/${line}`, [
            { t: "do", id: name, name, args: argsOf(at), prompt: view.game.prompt },
          ]);
        }
      }
    }
    for (let from = 0; from < size; from += 50) {
      await Promise.all(tokens.slice(from, from + 50).map((pass, at) => act(pass, from + at)));
    }
  };
}

test("a hall of 500 plays to the podium, with search, leaders first and equal answers ruled together", {
  tag: "@slow",
}, async ({ party }) => {
  const { host } = party;
  await party.play(
    "One.csv",
    "round,cat,row,clueText,correctResponse\n1,Rivers,1,Cairo,Nile\nfinal,Islands,,Valletta,Malta",
  );
  await party.stopClocks();
  const tv = await party.pairTv();
  const secret = (await scan(tv, "Scan to join")).split("=")[1];
  const everyone = await seatCrowd(party.server.url, secret, 499);
  const ada = await party.join("Ada");
  await expect(tv.getByText("500 in the parlor.")).toBeVisible();
  await expect((await party.knock("Late")).getByText("a game takes 500 players").first()).toBeVisible();
  await party.look("hall-lobby", { host, tv });

  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await party.buzz(ada);
  await party.press("y", "Right");
  await expect(host.getByRole("region", { name: "Players" }).getByRole("listitem").first()).toContainText("Ada");
  await expect(tv.getByRole("list", { name: "Scores" }).getByRole("listitem").first()).toContainText("Ada");
  await party.look("hall-clue", { host, tv });
  await host.getByLabel("Find a player").fill("guest 432");
  await button(host, /^Guest 432/).click();
  await host.keyboard.type("100\n");
  await party.expectScores({ "Guest 432": "$100" });
  await host.getByLabel("Find a player").fill("");
  await host.getByLabel("Find a player").blur();

  await party.press("Space", "End Round One");
  await party.press("Space", "Start the Final");
  await phase(tv, "finalWager");
  await everyone("wager", () => ({ amounts: [50] }));
  await expect(host.getByText("499 of 500 wagers in")).toBeVisible();
  await button(ada, /Lock in/).tap();
  await expect(host.getByText("500 of 500 wagers in")).toBeVisible();
  await party.press("Space", "Show the clue");
  await ada.getByLabel("Your answer").fill("Malta");
  await everyone("answer", (at) => ({ text: at % 50 === 7 ? `Isle ${at}` : ["Malta", "malta!", "Cyprus"][at % 3] }));
  await button(ada, /Lock in answer/).tap();

  const answers = host.getByRole("region", { name: "Answers" }).getByRole("listitem");
  await expect(answers).toHaveCount(12);
  await expect(answers.first()).toContainText(/Likely match.*and 32\d more/);
  await party.press("y", "Rule on an answer");
  await party.press("n", "Rule on an answer");
  await expect(button(answers.nth(1), "Wrong")).toHaveAttribute("aria-pressed", "true");
  await party.look("hall-judge", { host, tv });
  await button(host, "Rule the other 10 as marked").click();
  await expect(button(answers.last(), "Wrong")).toHaveAttribute("aria-pressed", "true");
  await party.finishFinal(8);
  await expect(tv.getByRole("heading", { name: "Ada takes the night" })).toBeVisible();
  await party.look("hall-podium", { host, tv, ada });
});
