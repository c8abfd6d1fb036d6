export { Cover, describe } from "./Cover";
export { CoverStatus } from "./CoverStatus";
export { Panel } from "./Panel";
export { Preview } from "./Preview";
export { Recap } from "./recap/Recap";
export { act } from "./rehearsal/crib";
export { Stage } from "./Stage";
export { describePreview } from "./Totals";

export const editor = () => import("../editor");
