export { Screen } from "./Screen";

/** A pause is when people catch up on their notepads. */
export const showsPause = true;
