import { useCallback, useRef } from "preact/hooks";
import { useModule } from "../../../../ui/lazy";
import { Note } from "../Note";
import { usePlay } from "../play";
import { Camera } from "./Camera";
import { clear, type Lens } from "./lenses";

const loadReader = () => import("jsqr");

/** Reads the QR on a station's card, which holds its place code. */
export function Scanner({ onScanned }: { onScanned(): void }) {
  const { view, say, visitor } = usePlay();
  const read = useModule(loadReader)?.default;
  const take = useRef<(code: string) => void>();
  take.current = (code) => {
    if (view.station) void visitor.send("enterCode", { station: view.station.id, code: code.slice(0, 100) });
    onScanned();
  };
  const lens = useCallback<Lens>(
    (canvas, frame) => {
      clear(canvas, frame);
      const { data, width, height } = canvas.getImageData(0, 0, canvas.canvas.width, canvas.canvas.height);
      const found = read?.(data, width, height, { inversionAttempts: "dontInvert" })?.data;
      if (found) take.current?.(found);
    },
    [read],
  );
  return (
    <>
      <Camera label={say.scan} lens={lens} />
      <Note>{say.scanHint}</Note>
    </>
  );
}
