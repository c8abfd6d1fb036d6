export { Cover, describe } from "./Cover";
export { CoverStatus } from "./CoverStatus";
export { Preview } from "./Preview";
export { describePreview } from "./Totals";

export const editor = () => import("../editor");
