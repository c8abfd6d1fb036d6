import { preloadBuzzer } from "./BuzzerFace";

export { Screen } from "./Screen";

preloadBuzzer();
