import { useEffect, useState } from "preact/hooks";

const restsAfter = 2500;

/** Whether the mouse has been left alone for a while. */
export function usePointerAtRest(): boolean {
  const [atRest, setAtRest] = useState(true);
  useEffect(() => {
    let timer = 0;
    const stir = () => {
      setAtRest(false);
      clearTimeout(timer);
      timer = window.setTimeout(() => setAtRest(true), restsAfter);
    };
    window.addEventListener("mousemove", stir);
    return () => {
      window.removeEventListener("mousemove", stir);
      clearTimeout(timer);
    };
  }, []);
  return atRest;
}
