export { Cover, describe } from "./Cover";
export { Panel } from "./Panel";
export { Preview } from "./Preview";
export { Stage } from "./Stage";
export { describePreview } from "./Totals";
