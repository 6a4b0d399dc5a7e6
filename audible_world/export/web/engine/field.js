// Blends the baked records of the probes round the listener, of the doors' layouts, and of a moving source's stations.

import { RADIANS, clamp, distance, lastAtOrBefore, opening } from "./motion.js";

/** @import {Arrays, Description, Door, Vector, Voice} from './format.js' */
/** @import {Path} from './motion.js' */

export const BANDS = 7;
/** Where each parameter starts, both in a record and in the result of `Field.evaluate`. */
export const [FIRST, REFLECTED, FIRST_DIRECTION, REFLECTED_DIRECTION, DETOUR, ECHOGRAM] = [0, 7, 14, 17, 20, 21];
export const NEAREST_M = 0.1;
/** A door matters to a source if moving it changes the energy by this factor. */
const MATTERS = 1.4;

const ENERGY = Float64Array.from({ length: 256 }, (_, code) => (code ? 10 ** ((0.6 * code - 135) / 10) : 0));
const SHARE = Float64Array.from({ length: 256 }, (_, code) => (code ? 10 ** ((code - 64) / 10) : 0));

export class Field {
  /** @param {Description} description @param {Arrays} arrays */
  constructor(description, { records, probes }) {
    this.records = records;
    this.probes = probes;
    this.emitterCount = description.arrays.records.shape[1];
    this.probeCount = description.arrays.records.shape[2];
    this.recordBytes = description.arrays.records.shape[3];
    /** The number of each baked layout, by a mask of its open doors. */
    this.layouts = new Map(description.layouts.map((open, n) => [open.reduce((sum, is, bit) => sum | (is << bit), 0), n]));
    this.doorIds = description.baked_doors;
    /** Rows of a probe and its weight. @type {number[][]} */
    this.near = [];
    /** Rows of a mask of open doors and its weight. @type {number[][]} */
    this.blend = [];
    this.totals = new Float64Array(2);
  }

  /**
   * Blend layouts so that each door is open in proportion to its gap. Return whether the blend has changed.
   * @param {Door[]} doors
   * @param {number} time_s
   */
  followDoors(doors, time_s) {
    const gaps = this.doorIds.map((id) => {
      const door = /** @type {Door} */ (doors.find((each) => each.id === id));
      const gap = (/** @type {number} */ share) => Math.sin(Math.min(share * Math.abs(door.swing_deg), 90) * RADIANS);
      return gap(opening(door, time_s)) / (gap(1) || 1);
    });
    const levels = [...new Set([1, ...gaps, 0])].sort((a, b) => b - a);
    const before = String(this.blend);
    this.blend = levels.slice(1).map((lower, i) => [
      gaps.reduce((mask, gap, bit) => mask | (Number(gap >= levels[i]) << bit), 0),
      levels[i] - lower,
    ]);
    return String(this.blend) !== before;
  }

  /**
   * Fill `out` with amplitudes, directions and the detour in metres.
   * @param {Voice} voice
   * @param {Path | null} path A point source's.
   * @param {Vector} listener
   * @param {number} emitted_s
   * @param {Float64Array} out
   */
  evaluate(voice, path, listener, emitted_s, out) {
    const { emitters, stations_s } = voice;
    out.fill(0);
    this.totals.fill(1e-30);
    const phase = path ? path.phase(emitted_s) : 0;
    const before = lastAtOrBefore(stations_s, phase);
    const share = path?.lap_s ? (phase - stations_s[before]) / ((stations_s[before + 1] ?? path.lap_s) - stations_s[before]) : 0;
    const sight = path && towards(listener, path.position(emitted_s));
    for (let side = 0; side < (share ? 2 : 1); side++) {
      const station = (before + side) % emitters.length;
      const place = path && path.position(stations_s[station]);
      for (const [probe, weight] of this.near) {
        const from = this.probes.subarray(4 * probe, 4 * probe + 3);
        const baked = place && towards(from, place);
        for (const [mask, part] of this.blend) {
          const at = this.find(mask, emitters[station], probe, place ? distance(from, place) : 1);
          this.add(at, weight * part * (side ? share : 1 - share), baked, sight, out);
        }
      }
    }
    for (let band = 0; band < BANDS; band++) out[FIRST + band] = Math.sqrt(out[FIRST + band]);
    for (let i = ECHOGRAM; i < out.length; i++) out[i] = Math.sqrt(out[i]);
    for (let axis = 0; axis < 3; axis++) {
      out[FIRST_DIRECTION + axis] /= this.totals[0];
      out[REFLECTED_DIRECTION + axis] /= this.totals[1];
    }
    out[DETOUR] /= this.totals[0];
  }

  /**
   * Add a record's energies, and its other parameters weighted by them.
   * @param {number} at
   * @param {number} weight
   * @param {Vector | null} baked The straight line to a point source from the probe.
   * @param {Vector | null} sight The same from the listener.
   * @param {Float64Array} out
   */
  add(at, weight, baked, sight, out) {
    const { records, recordBytes } = this;
    let first = 0, reflected = 0, along = 0;
    for (let band = 0; band < BANDS; band++) {
      const direct = weight * ENERGY[records[at + FIRST + band]];
      const later = weight * ENERGY[records[at + REFLECTED + band]];
      out[FIRST + band] += direct;
      for (let i = ECHOGRAM + band; i < recordBytes; i += BANDS) out[i] += later * SHARE[records[at + i]];
      if (band > 0 && band < 5) {
        first += direct;
        reflected += later;
      }
    }
    for (let axis = 0; baked && axis < 3; axis++) along += (baked[axis] * (records[at + FIRST_DIRECTION + axis] - 128)) / 127;
    // Sound that comes straight from its source goes on doing so between probes.
    const straight = clamp((along - 0.7) / 0.2, 0, 1);
    for (let axis = 0; axis < 3; axis++) {
      const parallax = baked && sight ? straight * (sight[axis] - baked[axis]) : 0;
      out[FIRST_DIRECTION + axis] += first * ((records[at + FIRST_DIRECTION + axis] - 128) / 127 + parallax);
      out[REFLECTED_DIRECTION + axis] += (reflected * (records[at + REFLECTED_DIRECTION + axis] - 128)) / 127;
    }
    out[DETOUR] += first * (records[at + DETOUR] / 16) ** 2;
    this.totals[0] += first;
    this.totals[1] += reflected;
  }

  /**
   * Return where the record for a layout starts. For one that was not baked, it is that of a layout which agrees in
   * the doors that matter; or, if there is none, that with only the most important of the shut doors shut.
   * @param {number} mask
   * @param {number} emitter
   * @param {number} probe
   * @param {number} away_m
   */
  find(mask, emitter, probe, away_m) {
    const start = (/** @type {number} */ open) =>
      this.recordBytes * (((this.layouts.get(open) ?? 0) * this.emitterCount + emitter) * this.probeCount + probe);
    if (this.layouts.has(mask)) return start(mask);
    const energy = (/** @type {number} */ open) => {
      const [at, { records }] = [start(open) + 3, this];
      const first = ENERGY[records[at + FIRST]] / Math.max(away_m, NEAREST_M) ** 2;
      return first + ENERGY[records[at + REFLECTED]];
    };
    const all = 2 ** this.doorIds.length - 1;
    let matter = 0, quietest = all;
    for (let bit = 1; bit < all; bit *= 2) {
      if (energy(all) <= MATTERS * energy(all ^ bit) && energy(bit) <= MATTERS * energy(0)) continue;
      matter |= bit;
      if (!(mask & bit) && energy(all ^ bit) < energy(quietest)) quietest = all ^ bit;
    }
    for (const open of this.layouts.keys()) if (!((open ^ mask) & matter)) return start(open);
    return start(quietest);
  }
}

/** Return the unit vector from one point to another. @param {ArrayLike<number>} from @param {Vector} to */
function towards(from, to) {
  const length = distance(from, to) + 1e-9;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length, (to[2] - from[2]) / length];
}
