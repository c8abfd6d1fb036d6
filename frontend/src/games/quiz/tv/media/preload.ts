import { useEffect } from "preact/hooks";

const fetched = new Set<string>();

/** Fetches files into the browser's cache, one at a time so that the Wi-Fi stays free for the buzzers. */
export function usePreload(urls: string[] = []): void {
  const wanted = urls.join(" ");
  useEffect(() => {
    let current = true;
    void (async () => {
      for (const url of wanted.split(" ")) {
        if (!current || !url || fetched.has(url)) continue;
        fetched.add(url);
        // If it fails, the file is fetched when it is needed.
        await drain(url).catch(() => fetched.delete(url));
      }
    })();
    return () => {
      current = false;
    };
  }, [wanted]);
}

/** Reads a file without keeping it: a TV has little memory. */
async function drain(url: string): Promise<void> {
  const reader = (await fetch(url)).body?.getReader();
  while (reader && !(await reader.read()).done);
}
