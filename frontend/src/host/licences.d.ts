/** Made at each build, by scripts/licences.ts. */
declare module "virtual:licences" {
  const credits: import("./credit").Credit[];
  export default credits;
}
