import { once } from "node:events";
import { createServer } from "node:http";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { button, choose, phase, test } from "./party";

const name = "The <b>nineties</b>";
const clue = (question, answer) => ({ question: { text: question }, answer: { text: answer } });
const nineties = {
  name,
  settings: { buzzSeconds: 0, answerSeconds: 0 },
  rounds: [{ categories: [{ title: "Toys", clues: [clue("This egg had to be fed", "Tamagotchi")] }] }],
};

async function connect(transport, mode = "auto") {
  const client = new Client({ name: "Muse", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(transport);
  return client;
}

async function use(client, tool, args) {
  const { isError, content, structuredContent } = await client.callTool({ name: tool, arguments: args });
  expect(isError, content[0].text).toBeFalsy();
  return structuredContent;
}

async function goTo(host, tab) {
  await button(host, /^Assistants/).click();
  await host.getByRole("radio", { name: tab }).check({ force: true });
}

/** Has the assistant write the board, which must appear by itself, and plays its clue. */
async function writeAndPlay(party, client, meanwhile?) {
  const { host } = party;
  await button(host, "Library").click();
  await expect(button(host, /^Play /).first()).toBeVisible();
  expect((await client.listTools()).tools).toHaveLength(13);
  const { id, problems } = await use(client, "create_board", { definition: nineties });
  expect(problems).toEqual([]);
  await expect(host.getByText("Created by Muse")).toBeVisible();
  await party.look("assistant-shelf", { host });
  await meanwhile?.(id);

  await button(host, `Play ${name}`).click();
  await phase(host, "lobby");
  const tv = await party.pairTv();
  const ada = await party.join("Ada");
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await expect(tv.getByText("This egg had to be fed")).toBeVisible();
  await party.press("Space", "Open buzzers");
  await party.buzz(ada);
  await party.press("y", "Right");
  await party.expectScores({ Ada: "$200" });
  expect((await use(client, "get_game_status", { id })).teams).toMatchObject([{ name: "Ada", score: 200 }]);
  return { id, ada };
}

test("an assistant with a key writes a board, and a script writes to its players", async ({ party }) => {
  const { host, server } = party;
  await goTo(host, "Overview");
  await expect(host.getByText("5,000 of 5,000")).toBeVisible();
  await party.look("assistants-new", { host });
  await goTo(host, "Keys");
  await button(host, "New key").click();
  await host.getByLabel("Name", { exact: true }).fill("Muse");
  await expect(host.getByLabel("AI access")).not.toBeChecked();
  await host.getByLabel("AI access").check();
  await host.getByLabel("Last day").fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await host.getByLabel("Only from").fill("my laptop");
  await button(host, "Make the key").click();
  await expect(host.getByRole("dialog").getByText("“my” is not an IP address")).toBeVisible();
  await host.getByLabel("Only from").fill("127.0.0.0/8");
  await expectAccessible(host);
  await party.look("key-new", { host });
  await button(host, "Make the key").click();
  const key = await host.getByLabel("Key", { exact: true }).inputValue();
  await party.look("key-secret", { host });
  await button(host, "Done").click();
  await expect(host.getByRole("img", { name: "A key is about to expire" })).toBeVisible();
  await party.look("keys", { host });

  const requestInit = { headers: { Authorization: `Bearer ${key}` } };
  const client = await connect(
    new StreamableHTTPClientTransport(new URL("/api/mcp/", server.loopback), { requestInit }),
  );
  expect(client.getNegotiatedProtocolVersion()).toBe("2026-07-28");
  const { id, ada } = await writeAndPlay(party, client, async (id) => {
    await choose(host, name, "Access");
    await host.getByLabel("API access").check();
    await expect(host.getByLabel("Its id")).toHaveValue(id);
    await expectAccessible(host);
    await party.look("access", { host });
    await button(host, "Close").click();
  });

  const body = JSON.stringify({ text: "<i>Pizza</i> is here" });
  const sent = await fetch(`${server.loopback}/api/v1/games/${id}/messages`, { ...requestInit, method: "POST", body });
  expect(sent.status).toBe(201);
  await expect(ada.getByRole("alert").getByText("<i>Pizza</i> is here")).toBeVisible();
  await party.look("message", { ada });

  const other = await host.context().newPage();
  await other.goto(`${server.url}/host`);
  for (const [tab, words] of [
    ["Overview", "1 key is about to expire"],
    ["Games", "Created by an assistant"],
    ["Log", "POST /games/{id}/messages"],
  ]) {
    await goTo(other, tab);
    await expect(other.getByText(words)).toBeVisible();
    await expectAccessible(other);
    await party.look(`assistants-${tab}`, { host: other });
  }
  await goTo(other, "Overview");
  await button(other, "Change the limits…").click();
  await other.getByLabel("AI creations a day").fill("1");
  await party.look("limits", { host: other });
  await button(other, "Save").click();
  await expect(other.getByText("0 of 1", { exact: true })).toBeVisible();
  await expect(use(client, "copy_game", { id })).rejects.toThrow(/AI creations a day/);
});

/** Plays the app's part in signing in, up to the page that it opens. */
async function startSigningIn(party) {
  const home = createServer((_, response) => response.end("Welcome back")).listen(0, "127.0.0.1");
  await once(home, "listening");
  party.links.push(home);
  const redirectUrl = `http://127.0.0.1:${home.address().port}/done`;
  const kept = {};
  const authProvider = {
    redirectUrl,
    clientMetadata: { client_name: "Muse", redirect_uris: [redirectUrl] },
    redirectToAuthorization: (url) => Object.assign(kept, { page: `${url}` }),
  };
  for (const what of ["clientInformation", "tokens", "codeVerifier", "discoveryState"]) {
    authProvider[what] = () => kept[what];
    authProvider[`save${what[0].toUpperCase()}${what.slice(1)}`] = (value) => Object.assign(kept, { [what]: value });
  }
  const transport = () =>
    new StreamableHTTPClientTransport(new URL("/api/mcp/", party.server.loopback), { authProvider });
  await expect(connect(transport(), "legacy")).rejects.toThrow(UnauthorizedError);
  return { kept, transport, redirectUrl };
}

async function answerAt(page) {
  await expect(page.getByText("Welcome back")).toBeVisible();
  return new URL(page.url()).searchParams;
}

test("an assistant signs in with the owner's yes, writes a board, and is disconnected", async ({ party }) => {
  const { host } = party;
  const { kept, transport, redirectUrl } = await startSigningIn(party);
  const page = await party.open("laptop", kept.page);
  await expect(page.getByText(redirectUrl)).toBeVisible();
  await expect(button(page, "Allow")).toBeHidden();
  await expect(button(host, "Answer…")).toBeVisible();
  await expectAccessible(page);
  await party.look("asking", { host, page });
  await button(host, "Answer…").click();
  await expect(host.getByRole("dialog").getByText(redirectUrl)).toBeVisible();
  await host.getByLabel("The number").fill(await page.getByLabel("Pairing number").textContent());
  await party.look("consent", { host });
  await button(host, "Allow").click();
  await transport().finishAuth(await answerAt(page));
  await expect(host.getByText("is now connected")).toBeVisible();
  await button(host, "OK").click();
  await expect(host.getByText("is now connected")).toBeHidden();

  const first = kept.tokens.refresh_token;
  kept.tokens.access_token = "as if it had expired";
  const client = await connect(transport());
  expect(kept.tokens.refresh_token).not.toBe(first);
  await writeAndPlay(party, client);

  const other = await host.context().newPage();
  await other.goto(`${party.server.url}/host`);
  await goTo(other, "Connect");
  await expect(other.getByText(/last used/)).toBeVisible();
  await expectAccessible(other);
  await party.look("assistants-Connect", { host: other });
  await button(other, "Disconnect Muse").click();
  await button(other, "Disconnect").click();
  await expect(button(other, "Disconnect Muse")).toBeHidden();
  await expect(use(client, "list_games", {})).rejects.toThrow("has been disconnected");
});

test("the owner's own browser answers an app on the spot", async ({ party }) => {
  await expect(button(party.host, "Assistants")).toBeVisible();
  const { kept } = await startSigningIn(party);
  const address = new URL(kept.page.replace(party.server.loopback, party.server.url));
  address.searchParams.delete("resource");
  for (const [choice, outcome] of [
    ["Refuse", "error"],
    ["Allow", "code"],
  ]) {
    const page = await party.host.context().newPage();
    await page.goto(`${address}`);
    await button(page, choice).click();
    expect((await answerAt(page)).has(outcome)).toBe(true);
  }
});

test("a desktop assistant starts from the configuration, and its change can be taken back", async ({ party }) => {
  const { host } = party;
  await goTo(host, "Connect");
  const { mcpServers } = JSON.parse(await host.getByLabel("Configuration").inputValue());
  const older = await connect(new StdioClientTransport(mcpServers.parlor), "legacy");
  party.links.push(older);
  const client = await connect(new StdioClientTransport(mcpServers.parlor));
  party.links.push(client);
  await writeAndPlay(party, client, async (id) => {
    await button(host, `Edit ${name}`).click();
    await expect(host.getByLabel("Name of the board")).toHaveValue(name);
    await use(older, "update_game", { id, definition: { name: "The eighties", rounds: null } });
    await expect(host.getByLabel("Name of the board")).toHaveValue("The eighties");
    await button(host, "History").click();
    await expect(host.getByText("Saved by Muse, an assistant")).toHaveCount(2);
    await party.look("assistant-history", { host });
    await button(host, "Restore").click();
    await expect(host.getByLabel("Name of the board")).toHaveValue(name);
    await button(host, "Library").click();
  });
});
