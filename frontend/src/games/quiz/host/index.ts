export { Cover, describe } from "./Cover";
export { Panel } from "./Panel";
export { describePreview, Preview } from "./Preview";
export { Stage } from "./Stage";
