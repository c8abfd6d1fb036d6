import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { button } from "./party";

export const cell = (page, key) => page.locator(`[data-place="${key}"]`);
export const field = (page, label) => page.getByRole("textbox", { name: label, exact: true });
export const saved = (page) => expect(page.locator("[data-save]")).toHaveText("Saved");
export const findings = (page) => page.getByRole("region", { name: "Ready to play?" });
export const choose = (page, group, option) =>
  page.getByRole("radiogroup", { name: group, exact: true }).getByRole("radio", { name: option }).check();

export async function newBoard(page) {
  await button(page, "New board").click();
  await expect(cell(page, "1.1.0")).toBeFocused();
}

/** Types each text, and presses Enter after it. */
export async function write(page, ...texts) {
  for (const text of texts) {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  }
}

export async function upload(page, opener, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, opener).click();
  await (await chooser).setFiles(file);
}

export function picture(width = 400, height = 300) {
  const png = new PNG({ width, height });
  for (let i = 0; i < png.data.length; i++) png.data[i] = i % 4 === 3 ? 255 : (((i / 4) % width) * (i % 4)) % 256;
  return { name: "picture.png", mimeType: "image/png", buffer: PNG.sync.write(png) };
}

/** Three seconds of a tone, as 8-bit WAV. */
export function sound() {
  const samples = Buffer.from(Array.from({ length: 24000 }, (_, i) => 128 + 40 * Math.sin(i / 3)));
  const head = Buffer.from(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....",
    "latin1",
  );
  head.writeUInt32LE(36 + samples.length, 4);
  head.writeUInt32LE(samples.length, 40);
  return { name: "tone.wav", mimeType: "audio/wav", buffer: Buffer.concat([head, samples]) };
}

/** Drops or pastes what a system would hand over: text, files, or both. */
export async function hand(target, how, { text = "", files = [] }) {
  await target.evaluate(
    (element, { how, text, files }) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      for (const { name, mimeType, base64 } of files) {
        data.items.add(
          new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name, { type: mimeType }),
        );
      }
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    { how, text, files: files.map(({ buffer, ...file }) => ({ ...file, base64: buffer.toString("base64") })) },
  );
}
