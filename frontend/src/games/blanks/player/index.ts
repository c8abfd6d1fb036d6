export { Screen } from "./Screen";

/** A pause is when people look at their cards, or at the rules. */
export const showsPause = true;
