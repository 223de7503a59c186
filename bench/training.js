import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PerceptronModel } from "simple-statistics";

/** @import { Experiment } from "./data.js" */
/** @import { Page } from "@playwright/test" */
/** @typedef {{seconds: number, updates: number, passes: number}} Timing */

/**
 * Runs each contender in turn, three times over, and keeps each one's best.
 * @param {...(() => Promise<Timing> | Timing)} contenders
 * @returns {Promise<Timing[]>}
 */
async function race(...contenders) {
  /** @type {Timing[]} */
  const best = [];
  for (let round = 0; round < 3; round++) {
    for (const [at, contender] of contenders.entries()) {
      const timing = await contender();
      if (!best[at] || timing.seconds < best[at].seconds) best[at] = timing;
    }
  }
  return best;
}

/**
 * The loop that one would write by hand. It runs in the page. Coordinates are
 * scaled to whole numbers, so that it makes the same updates as exact arithmetic.
 * @param {[Experiment, number, number]} input The experiment, the scale and the most passes.
 * @returns {Timing}
 */
function bareLoop([{ points, labels }, scale, maxPasses]) {
  const start = performance.now();
  const [n, d, c] = [points.length, points[0].length, scale * scale];
  const [x, y] = [Float64Array.from(points.flat(), (v) => Math.round(v * scale)), Float64Array.from(labels)];
  const w = new Float64Array(d);
  let [b, w0, w1, updates, passes, before] = [0, 0, 0, 0, 0, -1];
  const passInThePlane = () => {
    let [u, v, bias] = [w0, w1, b];
    for (let i = 0; i < n; i++) {
      if (y[i] * (u * x[2 * i] + v * x[2 * i + 1] + bias) <= 0) {
        u += y[i] * x[2 * i];
        v += y[i] * x[2 * i + 1];
        bias += y[i] * c;
        updates++;
      }
    }
    w0 = u;
    w1 = v;
    b = bias;
  };
  const pass = () => {
    for (let i = 0; i < n; i++) {
      let f = 0;
      for (let k = 0; k < d; k++) f += w[k] * x[i * d + k];
      if (y[i] * (f + b) <= 0) {
        for (let k = 0; k < d; k++) w[k] += y[i] * x[i * d + k];
        b += y[i] * c;
        updates++;
      }
    }
  };
  for (; updates !== before && passes < maxPasses; passes++) {
    before = updates;
    (d === 2 ? passInThePlane : pass)();
  }
  return { seconds: (performance.now() - start) / 1000, updates, passes };
}

/**
 * Times the page from `load` to the end of `finish`, beside the bare loop.
 * @param {Page} page
 * @param {Experiment} experiment
 * @param {number} scale
 * @param {number} maxPasses
 * @returns {Promise<Timing[]>}
 */
export async function pageAgainstLoop(page, experiment, scale, maxPasses = 1e9) {
  const [ours, theirs] = await race(
    () => page.evaluate(async (experiment) => {
      const start = performance.now();
      await window.perceptronLab.load(experiment);
      const result = await window.perceptronLab.finish();
      return { ...result, seconds: (performance.now() - start) / 1000 };
    }, maxPasses < 1e9 ? { ...experiment, settings: { maxPasses } } : experiment),
    () => page.evaluate(bareLoop, /** @type {[Experiment, number, number]} */ ([experiment, scale, maxPasses])),
  );
  if (ours.updates !== theirs.updates) throw new Error(`the page made ${ours.updates} updates, and the loop ${theirs.updates}`);
  return [ours, theirs];
}

/**
 * Times simple-statistics for so many passes. It runs in Node, on the same engine as the page.
 * @param {Experiment} experiment
 * @param {number} passes
 * @returns {number} Seconds.
 */
export function simpleStatistics({ points, labels }, passes) {
  const [model, start] = [new PerceptronModel(), performance.now()];
  // It keeps the first point as its weights, so it gets copies.
  const copies = structuredClone(points);
  for (let pass = 0; pass < passes; pass++) {
    for (let i = 0; i < copies.length; i++) model.train(copies[i], labels[i] > 0 ? 1 : 0);
  }
  return (performance.now() - start) / 1000;
}

const fit = `
import json, sys, time, numpy
from sklearn.linear_model import Perceptron
e = json.load(open(sys.argv[1]))
x, y = numpy.array(e["points"]), numpy.array(e["labels"])
start = time.perf_counter()
Perceptron(shuffle=False, tol=None, max_iter=int(sys.argv[2])).fit(x, y)
print(time.perf_counter() - start)`;

/**
 * Times the whole command, beside scikit-learn's fit alone for the same passes.
 * @param {Experiment} experiment
 * @returns {Promise<Timing[]>}
 */
export async function commandAgainstScikitLearn(experiment) {
  const python = process.env.PYTHON ?? "python3";
  const folder = mkdtempSync(join(tmpdir(), "perceptron-"));
  const file = join(folder, "experiment.json");
  writeFileSync(file, JSON.stringify(experiment));
  let result = { updates: 0, passes: 0 };
  return race(
    () => {
      const start = performance.now();
      result = JSON.parse(execFileSync("dist/perceptron", ["train", file, "--json"], { encoding: "utf8" }));
      return { ...result, seconds: (performance.now() - start) / 1000 };
    },
    () => ({ ...result, seconds: Number(execFileSync(python, ["-c", fit, file, String(result.passes)])) }),
  ).finally(() => rmSync(folder, { recursive: true }));
}
