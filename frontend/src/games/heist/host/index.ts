export { act } from "./act";
export { Cover, CoverStatus, describe } from "./Cover";
export { describePreview, Preview } from "./Preview";
export { Recap } from "./Recap";
export { Panel, Stage } from "./table";

export const editor = () => import("../editor");
export const candid = true;
