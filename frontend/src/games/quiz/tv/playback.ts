import { createContext } from "preact";

/** What holds back every sound and video on the screen. */
export const PlaybackContext = createContext({ silent: false, paused: false });
