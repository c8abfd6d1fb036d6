import { useLayoutEffect } from "preact/hooks";
import { palette } from "../colors";
import type { Cover } from "../hunt.gen";

/** Gives the whole page a hunt's name, language and colours. */
export function useDress(cover: Cover | undefined): void {
  useLayoutEffect(() => {
    if (!cover) return;
    const { documentElement: page } = document;
    for (const [name, color] of Object.entries(palette(cover.colors))) page.style.setProperty(name, color);
    page.lang = cover.language;
    document.title = cover.name;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", cover.colors.background);
  }, [cover]);
}
