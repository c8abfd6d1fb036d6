export { Cover, describe } from "./Cover";
export { CoverStatus } from "./CoverStatus";
export { describePreview, Preview } from "./Preview";

export const editor = () => import("../editor");
