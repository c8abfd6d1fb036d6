import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./classic.css";
import styles from "./Frame.module.css";

const stage = { width: 1920, height: 1080 };

/** Fills its parent with the backdrop, and scales a stage of 1920 by 1080 into the middle of it. */
export function Frame({ children }: { children?: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setScale(Math.min(element.clientWidth / stage.width, element.clientHeight / stage.height));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class={styles.frame} data-look="classic" data-theme="night">
      {/* Text is fitted by measuring it, which cannot be done while the frame is hidden. */}
      {scale > 0 && (
        <div class={styles.stage} style={{ ...stage, transform: `translate(-50%, -50%) scale(${scale})` }}>
          {children}
        </div>
      )}
    </div>
  );
}
