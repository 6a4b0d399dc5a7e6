// Filters each voice's first arrival by the HRTF, and sends the rest to the reverberation.

import { BINS, SIZE, forward, inverse } from "./fft.js";
import { BANDS, ECHOGRAM, FIRST, FIRST_DIRECTION, REFLECTED_DIRECTION } from "./field.js";
import { BAND_BELOW, HOP, OCTAVES, Ring, SHARE_ABOVE, WINDOW } from "./frames.js";
import { RADIANS } from "./motion.js";
import { Reverb, Sends } from "./reverb.js";

/** @import {Arrays, Taps} from './format.js' */

const [HRTF_STEP_DEG, HRTF_ROWS, HRTF_COLUMNS, HRTF_TAPS, HRTF_SCALE] = [15, 13, 24, 144, 8192];
/** A direction this long has no diffuse part. Quantisation and blending shorten it a little. */
const POINTED = 0.95;
/** A send that is fading away is dropped below this gain. */
const SILENT = 1e-12;

const FRAME = new Float64Array(SIZE);
const SPECTRUM = new Float64Array(2 * BINS);
/** The first arrival's gains in the baked bands, and in one above them in which they go on falling. */
const LEVELS = new Float64Array(BANDS + 1);
const BIN_GAINS = new Float64Array(BINS);

/** One voice's filters. */
export class Filters {
  /** @param {number[]} signs Of its send to each segment. */
  constructor(signs) {
    this.signs = signs;
    /** The first arrival's spectrum at each ear. */
    this.ears = [new Float64Array(2 * BINS), new Float64Array(2 * BINS)];
    this.sends = new Sends(signs.length);
  }
}

/** Return one response of the HRTF as a spectrum, and its power in each band. @param {Arrays[string]} taps @param {number} index */
function responseOf(taps, index) {
  FRAME.fill(0);
  for (let i = 0; i < HRTF_TAPS; i++) FRAME[i] = taps[index * HRTF_TAPS + i] / HRTF_SCALE;
  forward(FRAME, SPECTRUM);
  const [power, counts] = [new Float64Array(LEVELS.length), new Float64Array(LEVELS.length)];
  for (let k = 0; k < BINS; k++) {
    power[Math.round(OCTAVES[k])] += SPECTRUM[2 * k] ** 2 + SPECTRUM[2 * k + 1] ** 2;
    counts[Math.round(OCTAVES[k])]++;
  }
  return { spectrum: new Float32Array(SPECTRUM), power: power.map((sum, band) => sum / counts[band]) };
}

export class Spatialiser {
  /** @param {Arrays} arrays @param {Taps[]} taps */
  constructor({ hrtf_taps, hrtf_delays }, taps) {
    this.delays = hrtf_delays;
    this.responses = Array.from({ length: 2 * HRTF_ROWS * HRTF_COLUMNS }, (_, index) => responseOf(hrtf_taps, index));
    /** The spectrum of all first arrivals, at each ear. */
    this.ears = [new Float64Array(2 * BINS), new Float64Array(2 * BINS)];
    this.reverb = new Reverb(taps);
    /** The first arrivals, and then the input of each burst. */
    this.outputs = [new Ring(0), ...this.reverb.rings];
  }

  /**
   * Return the four directions of the HRTF round one in the world's axes, their weights, and the share that is not diffuse.
   * @param {Float64Array} parameters
   * @param {number} at Where the direction starts in them.
   * @param {number[]} head Its 4 × 4 matrix.
   */
  surrounding(parameters, at, head) {
    const [x, y, z] = [0, 4, 8].map((i) => head[i] * parameters[at] + head[i + 1] * parameters[at + 1] + head[i + 2] * parameters[at + 2]);
    const row = (Math.atan2(y, Math.hypot(x, z)) / RADIANS + 90) / HRTF_STEP_DEG;
    const column = (Math.atan2(-x, -z) / RADIANS + 360) / HRTF_STEP_DEG;
    const below = Math.min(Math.floor(row), HRTF_ROWS - 2);
    const [up, across] = [row - below, column % 1];
    const [first, second] = [0, 1].map((step) => 2 * (below * HRTF_COLUMNS + ((Math.floor(column) + step) % HRTF_COLUMNS)));
    return {
      corners: [first, second, first + 2 * HRTF_COLUMNS, second + 2 * HRTF_COLUMNS],
      weights: [(1 - up) * (1 - across), (1 - up) * across, up * (1 - across), up * across],
      pointed: Math.min(Math.hypot(x, y, z) / POINTED, 1),
    };
  }

  /**
   * Work out a voice's filters.
   * @param {Float64Array} parameters From `Field.evaluate`.
   * @param {number} gain Of the whole voice.
   * @param {number} spreading Of its first arrival.
   * @param {number[]} head
   * @param {Filters} filters
   */
  design(parameters, gain, spreading, head, { signs, ears, sends: { gains, balances } }) {
    const first = this.surrounding(parameters, FIRST_DIRECTION, head);
    const reflected = this.surrounding(parameters, REFLECTED_DIRECTION, head);
    for (let band = 0; band < BANDS; band++) {
      const arriving = gain * spreading * parameters[FIRST + band];
      LEVELS[band] = arriving * Math.sqrt(first.pointed);
      let left = 1 - reflected.pointed, right = left;
      for (let i = 0; i < 4; i++) {
        left += reflected.pointed * reflected.weights[i] * this.responses[reflected.corners[i]].power[band];
        right += reflected.pointed * reflected.weights[i] * this.responses[reflected.corners[i] + 1].power[band];
      }
      const heard = gain * Math.sqrt((left + right) / 2);
      for (let segment = 0, i = band; segment < signs.length; segment++, i += BANDS) {
        const send = heard * parameters[ECHOGRAM + i];
        gains[i] = send > SILENT ? signs[segment] * send : 0;
      }
      // The diffuse share of the first arrival goes with the first segment.
      const earliest = gains[band] ** 2, whole = earliest + arriving ** 2 * (1 - first.pointed);
      gains[band] = signs[0] * Math.sqrt(whole);
      balances[BANDS + band] = (left - right) / (left + right);
      balances[band] = (balances[BANDS + band] * earliest) / (whole || 1);
    }
    LEVELS[BANDS] = LEVELS[BANDS - 1] * Math.min(LEVELS[BANDS - 1] / (LEVELS[BANDS - 2] + 1e-30), 1);
    for (let k = 0; k < BINS; k++) {
      const below = LEVELS[BAND_BELOW[k]];
      BIN_GAINS[k] = below + SHARE_ABOVE[k] * (LEVELS[BAND_BELOW[k] + 1] - below);
    }
    for (let ear = 0; ear < 2; ear++) this.designEar(first.corners.map((corner) => corner + ear), first.weights, ears[ear]);
  }

  /**
   * Interpolate one ear's minimum-phase responses and their delays apart, which makes no comb filter.
   * @param {number[]} corners
   * @param {number[]} weights
   * @param {Float64Array} filter
   */
  designEar(corners, weights, filter) {
    const [a, b, c, d] = corners.map((corner) => this.responses[corner].spectrum);
    const wa = weights[0], wb = weights[1], wc = weights[2], wd = weights[3];
    const turn = (-2 * Math.PI * corners.reduce((sum, corner, i) => sum + weights[i] * this.delays[corner], 0)) / SIZE;
    const cos = Math.cos(turn), sin = Math.sin(turn);
    for (let k = 0, x = 1, y = 0; k < BINS; k++) {
      const re = BIN_GAINS[k] * (wa * a[2 * k] + wb * b[2 * k] + wc * c[2 * k] + wd * d[2 * k]);
      const im = BIN_GAINS[k] * (wa * a[2 * k + 1] + wb * b[2 * k + 1] + wc * c[2 * k + 1] + wd * d[2 * k + 1]);
      filter[2 * k] = re * x - im * y;
      filter[2 * k + 1] = re * y + im * x;
      const next = x * cos - y * sin;
      y = x * sin + y * cos;
      x = next;
    }
  }

  /** Add a voice's last two hops. @param {Float64Array} older @param {Float64Array} newer @param {Filters} filters */
  add(older, newer, filters) {
    for (let i = 0; i < HOP; i++) {
      FRAME[i] = older[i] * WINDOW[i];
      FRAME[HOP + i] = newer[i] * WINDOW[HOP + i];
    }
    forward(FRAME, SPECTRUM);
    const [leftFilter, rightFilter] = filters.ears, [left, right] = this.ears;
    for (let i = 0; i < 2 * BINS; i += 2) {
      const x = SPECTRUM[i], y = SPECTRUM[i + 1];
      const a = leftFilter[i], b = leftFilter[i + 1], c = rightFilter[i], d = rightFilter[i + 1];
      left[i] += x * a - y * b;
      left[i + 1] += x * b + y * a;
      right[i] += x * c - y * d;
      right[i + 1] += x * d + y * c;
    }
    this.reverb.add(SPECTRUM, filters.sends);
  }

  /** End a hop whose older half is to be heard from a frame on. That half is then complete. @param {number} frame */
  finish(frame) {
    for (let ear = 0; ear < 2; ear++) {
      const ring = this.outputs[0].ears[ear], first = (frame % ring.length) | 0;
      inverse(this.ears[ear], FRAME);
      for (let i = 0; i < SIZE; i++) ring[(first + i) & (ring.length - 1)] += FRAME[i] * WINDOW[i];
      this.ears[ear].fill(0);
    }
    this.reverb.finish(frame);
  }
}
