export const Editor = () => null;
export const HouseRules = () => null;
