export { HeistTv as Show } from "./HeistTv";
