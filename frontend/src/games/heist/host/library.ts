export { Cover, CoverStatus, describe } from "./Cover";
export { describePreview, Preview } from "./Preview";

export const editor = () => import("../editor");
