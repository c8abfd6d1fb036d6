import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Look, lookName } from "../ui/look";
import "./looks/looks.css";
import styles from "./Frame.module.css";
import { StageContext, stageIn, stageWidth } from "./stage";

/** Fills its parent with a look's backdrop, and scales into it a stage 1920 pixels wide and 1080 to 1440 high. */
export function Frame({ look, children }: { look?: Look; children?: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setScreen({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const { scale, height, extra } = stageIn(screen);
  const stage = useMemo(() => ({ look, extra }), [look, extra]);
  return (
    <div ref={frame} class={styles.frame} data-look={lookName(look)} data-theme="night">
      {/* Text is fitted by measuring it, which cannot be done while the frame is hidden. */}
      {scale > 0 && (
        <div
          class={styles.backdrop}
          style={{ width: screen.width / scale, height: screen.height / scale, transform: `scale(${scale})` }}
        >
          <div class={styles.stage} style={{ width: stageWidth, height, "--extra": `${extra}px` }} data-stage>
            <StageContext.Provider value={stage}>{children}</StageContext.Provider>
          </div>
        </div>
      )}
    </div>
  );
}
