/**
 * Answers for YouTube with the part of its documented player API that Parlor uses. A video called "error150" fails with
 * that code. Any other waits for `youTube.start()`, as one that buffers does, unless `eager` is set.
 */
export async function standInForYouTube(page, { eager = false } = {}) {
  await page.route("https://www.youtube.com/iframe_api", (route) =>
    route.fulfill({ contentType: "text/javascript", body: `(${api})(${eager})` }),
  );
  await page.route("https://www.youtube.com/embed/*", (route) =>
    route.fulfill({ contentType: "text/html", body: "<title>Stand-in</title><body style='background:#444'>" }),
  );
}

function api(eager) {
  const PlayerState = { UNSTARTED: -1, ENDED: 0, PLAYING: 1, PAUSED: 2, BUFFERING: 3, CUED: 5 };
  class Player {
    constructor(element, { videoId, playerVars, events }) {
      Object.assign(this, { videoId, playerVars, events, from: playerVars.start, muted: false, volume: 100 });
      this.frame = Object.assign(document.createElement("iframe"), {
        src: `https://www.youtube.com/embed/${videoId}`,
        title: "YouTube video player",
      });
      element.replaceWith(this.frame);
      window.youTube = this;
      setTimeout(() => events.onReady({ target: this }));
    }
    playVideo() {
      const error = /^error(\d+)$/.exec(this.videoId);
      if (error) return this.events.onError({ target: this, data: Number(error[1]) });
      this.events.onStateChange({ target: this, data: PlayerState.BUFFERING });
      this.asked = true;
      if (eager) this.start();
    }
    start() {
      this.since = performance.now();
      this.events.onStateChange({ target: this, data: PlayerState.PLAYING });
    }
    getCurrentTime() {
      return this.from + (this.since ? (performance.now() - this.since) / 1000 : 0);
    }
    getDuration() {
      return this.since ? 300 : 0;
    }
    seekTo(seconds) {
      Object.assign(this, { from: seconds, since: performance.now() });
    }
    setPlaybackRate() {}
    setVolume(volume) {
      this.volume = volume;
    }
    mute() {
      this.muted = true;
    }
    unMute() {
      this.muted = false;
    }
    destroy() {
      this.frame.remove();
      if (window.youTube === this) window.youTube = undefined;
    }
  }
  window.YT = { Player, PlayerState };
  window.onYouTubeIframeAPIReady();
}
