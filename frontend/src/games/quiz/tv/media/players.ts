import { onGesture } from "../../../../sound/output";

/** Safari lets only an element that has been touched play by itself, so every clip is played by one of these two. */
export const players = { question: newPlayer(), answer: newPlayer() };

function newPlayer(): HTMLVideoElement {
  const player = document.createElement("video");
  player.setAttribute("playsinline", "");
  onGesture(() => player.getAttribute("src") || player.load());
  return player;
}
