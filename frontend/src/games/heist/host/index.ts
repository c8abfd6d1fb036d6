export { act } from "./act";
export { Recap } from "./Recap";
export { Panel, Stage } from "./table";

export const candid = true;
