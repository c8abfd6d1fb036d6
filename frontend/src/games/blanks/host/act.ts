export const act = () => undefined;
