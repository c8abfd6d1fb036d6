import { CameraOff, Pause, Play } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../Button";
import { Note } from "../Note";
import { usePlay } from "../play";
import type { Lens } from "./lenses";
import styles from "./tools.module.css";

/** In pixels. A phone can go through this many by hand for every frame. */
const longestSide = 720;
const frameEvery = 66;

/** What the camera on the back sees, through a lens. No picture leaves the phone. */
export function Camera({ label, lens, holdable }: { label: string; lens: Lens; holdable?: boolean }) {
  const { say } = usePlay();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [video, setVideo] = useState<HTMLVideoElement | "noCamera" | "cameraMissing">();
  const [held, setHeld] = useState(false);

  useEffect(() => {
    const opening = (async () => navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } }))();
    opening
      .then(async (srcObject) => {
        const player = Object.assign(document.createElement("video"), { srcObject, muted: true, playsInline: true });
        await player.play();
        setVideo(player);
      })
      .catch((error: Error) => setVideo(error.name === "NotFoundError" ? "cameraMissing" : "noCamera"));
    const stop = (stream: MediaStream) => {
      for (const track of stream.getTracks()) track.stop();
    };
    return () => void opening.then(stop, () => undefined);
  }, []);

  useEffect(() => {
    const context = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (!context || typeof video !== "object" || held) return;
    const timer = setInterval(() => {
      const scale = Math.min(1, longestSide / Math.max(video.videoWidth, video.videoHeight));
      Object.assign(context.canvas, { width: video.videoWidth * scale, height: video.videoHeight * scale });
      if (video.videoWidth > 0) lens(context, video);
    }, frameEvery);
    return () => clearInterval(timer);
  }, [video, lens, held]);

  if (typeof video === "string") return <Note Icon={CameraOff}>{say[video]}</Note>;
  return (
    <>
      <canvas ref={canvas} class={styles.picture} role="img" aria-label={label} />
      {holdable && (
        <Button main onClick={() => setHeld(!held)}>
          {held ? <Play /> : <Pause />} {held ? say.release : say.hold}
        </Button>
      )}
    </>
  );
}
