export { hidesNearest } from "./hidden/nearest.ts";
export type { Obstacle } from "./hidden/obstacle.ts";
export { hidesMore, lengthTouching } from "./hidden/side.ts";
