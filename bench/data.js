import { readFileSync } from "node:fs";

/** @typedef {{version: 1, points: number[][], labels: number[], settings: object}} Experiment */

/**
 * Returns a seeded source of numbers from 0 up to 1 (Park and Miller's generator).
 * @param {number} seed
 * @returns {() => number}
 */
export function randomSource(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/**
 * @param {number[][]} points
 * @param {(point: number[], at: number) => number} label
 * @param {object} settings
 * @returns {Experiment}
 */
export function experiment(points, label, settings = {}) {
  return { version: 1, points, labels: points.map(label), settings };
}

/**
 * Draws points uniformly from a cube, as short decimals.
 * @param {number} count
 * @param {number} dim
 * @param {{side?: number, places?: number, seed?: number}} options
 * @returns {number[][]}
 */
export function cube(count, dim, { side = 1, places = 4, seed = 7 } = {}) {
  const random = randomSource(seed);
  return Array.from({ length: count }, () => Array.from({ length: dim }, () => Number((side * random()).toFixed(places))));
}

/**
 * Reads the sonar table, with M as green.
 * @param {string} path
 * @returns {Experiment}
 */
export function sonar(path) {
  const rows = readFileSync(path, "utf8").trim().split("\n").map((line) => line.trim().split(","));
  return experiment(rows.map((row) => row.slice(0, -1).map(Number)), (_, at) => (rows[at].at(-1) === "M" ? 1 : -1));
}

/**
 * Returns data of the sonar's shape that is separable, but slowly: its columns are strongly correlated.
 * @returns {Experiment}
 */
export function sonarLike() {
  const raw = cube(260, 50, { seed: 11 });
  const blurred = raw.map((row) => {
    let level = row[0];
    return row.map((v) => Number((level = 0.97 * level + 0.03 * v).toFixed(4)));
  });
  return experiment(blurred, (_, at) => (raw[at].reduce((sum, v, k) => sum + (k % 2 ? v : -v), 0) > 0 ? 1 : -1));
}

/**
 * Returns points in the plane, far from the origin so that the plain bias takes long, and split by a line.
 * @param {number} count
 * @param {object} settings
 * @returns {Experiment}
 */
export function plane(count, settings = {}) {
  return experiment(cube(count, 2, { side: 300, places: 1 }), ([x, y]) => (y > 1.3 * x - 110.005 ? 1 : -1), settings);
}

/**
 * Returns eight classes, as slices of a disc.
 * @param {number} count
 * @returns {Experiment}
 */
export function slices(count) {
  const slice = (/** @type {number[]} */ [x, y]) => 1 + (Math.floor((Math.atan2(y - 5, x - 5) / Math.PI + 1) * 4) % 8);
  return experiment(cube(count, 2, { side: 10, places: 2 }), slice, { multiclass: "argmax", maxPasses: 20 });
}
