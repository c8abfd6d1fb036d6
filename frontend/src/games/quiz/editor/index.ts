export { Editor } from "./Editor";
export { HouseRules } from "./HouseRules";
