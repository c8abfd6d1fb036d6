export function CoverStatus() {
  return null;
}
