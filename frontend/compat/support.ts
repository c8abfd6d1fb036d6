import type { Identifier } from "@mdn/browser-compat-data";

/** What TV sets from 2020 run. */
const oldest = 68;

/** Whether MDN knows the feature, and that Chromium lacks it under its plain name. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some(({ version_added, prefix, alternative_name, flags }) => {
    const plain = !prefix && !alternative_name && !flags;
    return plain && version_added !== false && Number.parseFloat(version_added.replace("≤", "")) <= oldest;
  });
}

/** A feature's parts, by name. */
export function partsOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter((part): part is [string, Identifier] => part[0] !== "__compat");
}
