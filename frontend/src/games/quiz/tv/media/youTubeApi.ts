import type { Snag } from "./projection";

declare global {
  interface Window {
    onYouTubeIframeAPIReady?(): void;
  }
}

const patience = 10_000;
let loading: Promise<void> | undefined;

/** Fetches YouTube's player. After a failure, the next call tries again. */
function loadApi(): Promise<void> {
  loading ??= new Promise<void>((resolve, reject) => {
    window.onYouTubeIframeAPIReady = resolve;
    const script = Object.assign(document.createElement("script"), { src: "https://www.youtube.com/iframe_api" });
    script.onerror = reject;
    setTimeout(reject, patience);
    document.head.appendChild(script);
  }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** The errors that YouTube documents. Any other is taken for a fault of this browser's. */
const snags: Record<number, Snag> = { 2: "gone", 100: "gone", 101: "refused", 150: "refused", 153: "refused" };

export interface Showing {
  video: string;
  /** Where to start and stop, in seconds. The start is asked for once the player can be made. */
  start(): number;
  end?: number;
  onReady(player: YT.Player): void;
  onPlaying(player: YT.Player): void;
  onEnded?(): void;
  onSnag(snag: Snag): void;
}

/** Plays a video in a box until the returned function is called. */
export function showYouTube(box: HTMLElement, showing: Showing): () => void {
  let player: YT.Player | undefined;
  let wanted = true;
  function open(): void {
    player = new YT.Player(box.appendChild(document.createElement("div")), {
      videoId: showing.video,
      playerVars: {
        start: Math.floor(showing.start()),
        ...(showing.end && { end: Math.ceil(showing.end) }),
        controls: 0,
        disablekb: 1,
        playsinline: 1,
        rel: 0,
        origin: location.origin,
      },
      events: {
        onReady({ target }) {
          showing.onReady(target);
          target.playVideo();
        },
        onStateChange({ target, data }) {
          if (data === YT.PlayerState.PLAYING) showing.onPlaying(target);
          if (data === YT.PlayerState.ENDED) showing.onEnded?.();
        },
        onError: ({ data }) => showing.onSnag(snags[data] ?? "file"),
      },
    });
  }
  loadApi().then(
    () => wanted && open(),
    () => wanted && showing.onSnag("offline"),
  );
  return () => {
    wanted = false;
    player?.destroy();
    box.textContent = "";
  };
}
