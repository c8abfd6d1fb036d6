export { act } from "./act";
export { Cover, CoverStatus, describe } from "./Cover";
export { Panel } from "./Panel";
export { describePreview, Preview } from "./Preview";
export { Recap } from "./Recap";
export { Stage } from "./Stage";

export const editor = () => import("../editor");
export const candid = true;
