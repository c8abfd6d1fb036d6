import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { browserMemory, tabMemory } from "../connection/memory";
import { notice } from "../ui/notices";
import { browserSeat, withdrawSeat } from "./seat";
import { arrive, backToDoor, sitDown, whereabouts } from "./whereabouts";

const ada = { token: "ada's", room: "den", secret: "den-secret", name: "Ada", portrait: "fox" };
const rooms: Record<string, string> = { "den-secret": "den", "hall-secret": "hall" };

/** Loads the page at that fragment, and says where it ends up. */
async function load(hash = ""): Promise<string> {
  vi.stubGlobal("location", { hash, pathname: "/" });
  await arrive();
  return where();
}

function where(): string {
  const here = whereabouts.value;
  return here.at === "door" ? `door of ${here.door.room}` : here.at;
}

function openNewTab(): void {
  tabMemory.set("player.seat");
  tabMemory.set("player.door");
}

beforeEach(() => {
  // A window without storage, so that the memories hold everything themselves.
  vi.stubGlobal("window", { setTimeout: () => 0 });
  vi.stubGlobal("history", { replaceState() {} });
  vi.stubGlobal("fetch", async (_: string, { body }: { body: string }) => {
    const { secret } = JSON.parse(body);
    if (rooms[secret]) return Response.json({ room: rooms[secret], secret });
    return Response.json({ code: "notFound", message: "That game is over." }, { status: 404 });
  });
  openNewTab();
  browserMemory.set("player.seat");
});
afterEach(() => vi.unstubAllGlobals());

test("a reload at the door keeps the room", async () => {
  expect(await load()).toBe("street");
  expect(await load("#join=den-secret")).toBe("door of den");
  expect(await load()).toBe("door of den");
});

test("a reload, or a second scan of the same QR, is straight back in the seat", async () => {
  sitDown(ada);
  expect(await load()).toBe("seat");
  expect(await load("#join=den-secret")).toBe("seat");
});

test("the QR of another room wins over the seat, also after a reload", async () => {
  sitDown(ada);
  expect(await load("#join=hall-secret")).toBe("door of hall");
  expect(await load()).toBe("door of hall");
});

test("a QR that leads nowhere costs nobody their seat", async () => {
  sitDown(ada);
  expect(await load("#join=last-week")).toBe("seat");
  expect(notice.value).toBe("That game is over.");
});

test("a new tab does not take the seat by itself", async () => {
  sitDown(ada);
  openNewTab();
  expect(await load("#join=den-secret")).toBe("door of den");
  expect(browserSeat()).toEqual(ada);
});

test("a seat that is gone leads back to its door, and does not take a later one with it", async () => {
  sitDown({ ...ada, token: "bo's", name: "Bo" });
  withdrawSeat(ada);
  expect(browserSeat()?.name).toBe("Bo");
  await backToDoor(ada);
  expect(where()).toBe("door of den");
});

test.each(["{", "null", '{"token":1}'])("a kept seat of %s is no seat", async (kept) => {
  tabMemory.set("player.seat", kept);
  expect(await load()).toBe("street");
});
