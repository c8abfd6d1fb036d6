// Eight seconds of a black 16 by 16 picture in H.264, with a silent AAC track.
import silence from "./art/silence.mp4";

const rewindAt = 4;

/**
 * Keeps the screen on from the next tap, for as long as the page is visible. A page on plain HTTP has no Wake Lock, but
 * a phone stays awake while it plays a video, provided that it has sound, is not muted and does not loop.
 */
export function keepAwake(): void {
  const hold = "wakeLock" in navigator ? wakeLock() : silentVideo();
  // These are the events that count as a gesture. The buzzer swallows its clicks.
  for (const name of ["touchend", "click", "keydown"]) window.addEventListener(name, hold, true);
  document.addEventListener("visibilitychange", () => document.hidden || hold());
}

function wakeLock(): () => void {
  let lock: WakeLockSentinel | undefined;
  return async () => {
    // It is refused on a low battery. The seat is kept whether or not the screen stays on.
    if (lock?.released !== false) lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  };
}

function silentVideo(): () => void {
  const video = Object.assign(document.createElement("video"), { src: silence, playsInline: true, preload: "none" });
  video.ontimeupdate = () => {
    if (video.currentTime > rewindAt) video.currentTime = 0;
  };
  // Nobody wants a silent film among the media controls of their lock screen.
  document.addEventListener("visibilitychange", () => document.hidden && video.pause());
  return () => {
    if (video.paused) video.play().catch(() => undefined);
  };
}
