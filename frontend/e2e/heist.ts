import { button, phase } from "./party";

/** Opens the lobby of a bundled theme. */
export async function playTheme(party, name = "Thistlewick Hall") {
  await button(party.host, "Heist").click();
  await button(party.host, `Play ${name}`).click();
  await phase(party.host, "lobby");
}
