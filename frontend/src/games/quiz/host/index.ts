export { Panel } from "./Panel";
export { Recap } from "./recap/Recap";
export { act } from "./rehearsal/crib";
export { Stage } from "./Stage";
