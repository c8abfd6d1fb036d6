export function Cover() {
  return null;
}

export const describe = () => "";
