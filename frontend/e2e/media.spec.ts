import { expect } from "@playwright/test";
import { boardOf, file, youTube } from "./mediaBoard";
import { button, buzzer, phase, test } from "./party";
import { standInForYouTube } from "./youTube";

const status = (tv, name) => expect(tv.locator("[data-media]").last()).toHaveAttribute("data-media", name);
const clip = (tv) => tv.locator("video").last();
const playerOf = (tv) => clip(tv).evaluate(({ paused, muted, currentTime }) => ({ paused, muted, currentTime }));
const timeOf = async (tv) => (await playerOf(tv)).currentTime;
/** Where the reveal is, and what it does to the picture. */
const revealOf = (tv) =>
  tv.getByAltText("Shown for this clue").evaluate((picture) => {
    const [{ currentTime: at = -1, playState = "none" } = {}] = picture.getAnimations();
    const { filter, transform } = getComputedStyle(picture);
    return { at, playState, blur: Number(/[\d.]+/.exec(filter) ?? 0), zoom: new DOMMatrix(transform).a };
  });

async function open(party, clues, prepare = (_tv) => {}) {
  await party.play("Sights.cluejack.json", boardOf(clues));
  await party.stopClocks();
  const tv = await party.pairTv();
  await prepare(tv);
  const [ada, bo] = [await party.join("Ada"), await party.join("Bo")];
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  return { host: party.host, tv, ada, bo };
}

async function giveUp(party) {
  await party.press("a", "Reveal the answer");
  await party.press("Space", /Back to the board|End Round One/);
}

test("a sound and a video play on both sides, follow the buzzers and obey the host", async ({ party }) => {
  const { host, tv, ada, bo } = await open(party, {
    Song: { clue: file("tone", { topCaption: "Listen", bottomCaption: "Who sings?" }), answer: file("video") },
    Film: { clue: file("video"), answer: file("picture", { bottomCaption: "A board" }) },
    Unseen: { clue: file("video", { audioOnly: true }), answer: file("tone") },
  });
  const fetched = () =>
    tv.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/media/")).length);
  await expect.poll(fetched, { message: "both files are fetched before any pick" }).toBe(2);

  await button(host, "Song 200").click();
  await expect(tv.getByRole("figure")).toContainText(/Listen.*Who sings/);
  await expect(tv.getByRole("img", { name: "A sound" })).toBeVisible();
  await expect.poll(() => timeOf(tv)).toBeGreaterThan(1);
  expect(await playerOf(tv)).toMatchObject({ paused: false, muted: false });
  await party.look("song", { host, tv });

  await party.buzz(ada);
  await expect.poll(() => playerOf(tv)).toMatchObject({ paused: true });
  const held = await timeOf(tv);
  await tv.reload();
  await expect.poll(async () => Math.abs((await timeOf(tv)) - held)).toBeLessThan(0.6);
  await party.press("n", "Wrong");
  await expect.poll(() => timeOf(tv)).toBeGreaterThan(held + 1);

  await party.press("k", "Pause the clip");
  await expect.poll(() => playerOf(tv)).toMatchObject({ paused: true });
  await clip(tv).evaluate((player) => player.addEventListener("seeking", () => (window.sought ??= player.currentTime)));
  await party.press("j", "Replay");
  await status(tv, "playing");
  expect(await tv.evaluate(() => window.sought)).toBe(0);
  await party.press("l", "Skip");
  await expect.poll(() => playerOf(tv)).toMatchObject({ paused: true });

  await party.buzz(bo);
  await party.press("y", "Right");
  await expect(tv.getByRole("region", { name: "Answer" }).locator("video")).toBeVisible();
  await expect.poll(() => timeOf(tv)).toBeGreaterThan(0.3);
  await party.look("answer-video", { tv });
  await party.press("Space", "Back to the board");

  await button(host, "Film 200").click();
  await expect(buzzer(ada)).toHaveAttribute("data-state", "open");
  await expect(clip(tv)).toBeVisible();
  await party.press("p", "Pause");
  await expect.poll(() => playerOf(tv)).toMatchObject({ paused: true });
  await party.press("Space", "Resume the game");
  await expect.poll(() => playerOf(tv)).toMatchObject({ paused: false });
  await party.press("a", "Reveal the answer");
  await expect(tv.getByRole("region", { name: "Answer" }).getByRole("img")).toBeVisible();
  expect(await playerOf(tv)).toMatchObject({ paused: true });
  await party.press("Space", "Back to the board");

  await button(host, "Unseen 200").click();
  await status(tv, "playing");
  await expect(clip(tv)).toBeHidden();
  await party.press("a", "Reveal the answer");
  await expect(tv.getByRole("region", { name: "Answer" }).getByRole("img", { name: "A sound" })).toBeVisible();
  await expect.poll(() => timeOf(tv)).toBeGreaterThan(0.3);
});

test("reveals run on the game's clock: they stop for a buzz and survive a reload", async ({ party }) => {
  const { host, tv, ada } = await open(party, {
    Blur: { clue: file("picture"), reveal: "blur", revealSeconds: 300 },
    Zoom: {
      clue: file("other", { bottomCaption: "What is it?" }),
      reveal: "zoom",
      revealSeconds: 300,
      focus: { x: 0.1, y: 0.9 },
    },
  });
  for (const [name, hides] of [
    ["Blur", "blur"],
    ["Zoom", "zoom"],
  ]) {
    await button(host, `${name} 200`).click();
    if (name === "Zoom") {
      await status(tv, "held");
      expect(await revealOf(tv)).toMatchObject({ at: 0, zoom: 10 });
      await party.press("Space", "Open buzzers");
    }
    await expect.poll(async () => (await revealOf(tv)).at).toBeGreaterThan(500);
    await party.buzz(ada);
    await status(tv, "held");
    const held = await revealOf(tv);
    expect(held.playState).toBe("paused");
    expect(held[hides]).toBeGreaterThan(5);
    await party.look(name, { tv, host });

    await tv.reload();
    await expect.poll(() => revealOf(tv)).toEqual(held);
    await party.press("n", "Wrong");
    await expect.poll(async () => (await revealOf(tv))[hides]).toBeLessThan(held[hides] - 0.05);
    await party.press("a", "Reveal the answer");
    await expect.poll(() => revealOf(tv)).toMatchObject({ blur: 0, zoom: 1 });
    await party.press("Space", /Back to the board|End Round One/);
  }
});

test("YouTube opens the buzzers when it really plays, and its player goes on a buzz", async ({ party }) => {
  await standInForYouTube(party.host, { eager: true });
  const { host, tv, ada } = await open(
    party,
    {
      Seen: { clue: youTube("first"), answer: youTube("second") },
      Heard: { clue: youTube("third", { audioOnly: true }) },
    },
    standInForYouTube,
  );
  const asked = () =>
    tv.evaluate(() => window.youTube?.asked && { video: window.youTube.videoId, ...window.youTube.playerVars });
  await button(host, "Seen 200").click();
  await expect.poll(asked).toMatchObject({ video: "first", start: 30, end: 210 });
  await expect(host.getByText("The TV has not started it")).toBeVisible();
  await expect(buzzer(ada)).toHaveAttribute("data-state", "wait");
  await tv.evaluate(() => window.youTube.start());
  await expect.poll(() => tv.evaluate(() => window.youTube.getCurrentTime())).toBeGreaterThan(32);
  await party.look("youtube", { tv });

  await party.buzz(ada);
  await expect(tv.locator("iframe")).toHaveCount(0);
  await party.press("n", "Wrong");
  await expect.poll(async () => (await asked())?.start).toBeGreaterThan(30);
  await party.press("a", "Reveal the answer");
  await expect.poll(asked).toMatchObject({ video: "second", start: 30 });
  await party.press("Space", "Back to the board");

  await button(host, "Heard 200").click();
  await expect(buzzer(ada)).toHaveAttribute("data-state", "open");
  expect((await host.locator("iframe").boundingBox()).height).toBeGreaterThanOrEqual(200);
  await expect(tv.getByRole("img", { name: "A sound" })).toBeVisible();
  await expect(tv.locator("iframe")).toHaveCount(0);
  await party.look("youtube-heard", { host });
  await party.buzz(ada);
  await expect(host.locator("iframe")).toHaveCount(0);
});

test("the host is told, before the game and during it, what cannot be played", async ({ party }) => {
  const { host } = party;
  await standInForYouTube(host, { eager: true });
  const clues = {
    Torn: { clue: file("broken") },
    Good: { clue: youTube("fine") },
    Barred: { clue: youTube("error150") },
  };
  const { tv, ada } = await open(party, clues, async () => {
    await party.press("c", "Check the YouTube clips");
    await expect(host.getByRole("dialog")).toContainText("1 of 2 play");
    await expect(host.getByRole("dialog")).toContainText(/Barred \$200 will not play: YouTube does not allow/);
    await party.look("youtube-check", { host });
    await host.keyboard.press("Escape");
  });

  await button(host, "Torn 200").click();
  await expect(host.getByText("TV 1 cannot play this: its browser cannot read it")).toBeVisible();
  await expect(tv.getByText("Over to the host for this video")).toBeVisible();
  await expect(buzzer(ada)).toHaveAttribute("data-state", "wait");
  await party.look("broken", { host, tv });
  await giveUp(party);

  await button(host, "Good 200").click();
  await expect(host.getByText("TV 1 cannot play this: it cannot reach YouTube")).toBeVisible();
  await standInForYouTube(tv, { eager: true });
  await party.press("j", "Try again");
  await phase(host, "racing");
  await expect(host.getByText("cannot play this")).toBeHidden();
  await giveUp(party);

  await button(host, "Barred 200").click();
  await expect(host.getByText(/TV 1 cannot play this: YouTube does not allow/)).toBeVisible();
});
