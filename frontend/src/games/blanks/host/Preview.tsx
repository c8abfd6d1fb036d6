export function Preview() {
  return null;
}

export const describePreview = () => "";
