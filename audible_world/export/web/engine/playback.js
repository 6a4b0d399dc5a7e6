// The dry signal of one voice: its loop or its plays, read at the times at which what is heard now was emitted.

import { RATE } from "./format.js";
import { clamp } from "./motion.js";

/** @import {Description, Voice} from './format.js' */
/** @typedef {{onset_s: number | null, take: number, gain: number, rate: number}} Play */

/** A trigger fires again only after the listener has been this many times its radius away. */
const REARM = 1.1;

export class Playback {
  /** @param {Voice} voice @param {Description} description @param {Float32Array[]} sounds */
  constructor(voice, description, sounds) {
    this.voice = voice;
    this.takes = voice.sounds.map((number) => sounds[number]);
    this.loops = voice.sounds.some((number) => description.sounds[number].loop);
    this.plays = voice.plays;
    /** Those that have begun, or were added by hand. @type {Play[]} */
    this.active = [];
    this.isArmed = voice.trigger_m !== null;
    this.next = this.isArmed ? this.plays.length : 0;
    this.origin_s = 0;
    this.firings = 0;
    this.draws = description.seed + Math.imul(voice.emitters[0], 0x632be5ab);
  }

  /** Return the next of this voice's random numbers, from 0 to 1. They follow from the world's seed (SplitMix32). */
  random() {
    let bits = (this.draws = (this.draws + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** Fire the trigger if the listener has come near. @param {number} away_m @param {number} time_s */
  approach(away_m, time_s) {
    const { trigger_m, start_s } = this.voice;
    if (trigger_m === null || time_s < start_s) return;
    if (!this.isArmed) {
      this.isArmed = away_m > REARM * trigger_m && this.next === this.plays.length && !this.active.length;
      if (this.isArmed) this.firings++;
    } else if (away_m <= trigger_m) {
      [this.isArmed, this.next, this.origin_s] = [false, 0, time_s];
    }
  }

  /** Drop the plays that have not begun by a time. @param {number} time_s */
  cancelFrom(time_s) {
    this.next = this.plays.length;
    this.active = this.active.filter((play) => (play.onset_s ?? 0) < time_s);
  }

  /**
   * Fill `out` with the signal between two times, and return whether anything played.
   * @param {Float64Array} out
   * @param {number} from_s
   * @param {number} to_s
   */
  read(out, from_s, to_s) {
    const { plays, voice } = this;
    while (this.next < plays.length && this.origin_s + (plays[this.next][0] ?? -Infinity) < to_s) {
      const [at_s, take, gain, rate] = plays[this.next++];
      const onset_s = at_s === null ? null : this.origin_s + at_s;
      this.active.push({ onset_s, take: (take + this.firings) % this.takes.length, gain, rate });
      if (voice.repeat_s && this.next === plays.length) [this.next, this.origin_s] = [0, this.origin_s + voice.repeat_s];
    }
    out.fill(0);
    const hasPlayed = this.active.length > 0;
    for (let i = this.active.length - 1; i >= 0; i--) {
      if (!this.mix(this.active[i], out, from_s, to_s)) this.active.splice(i, 1);
    }
    return hasPlayed;
  }

  /**
   * Add one play by cubic interpolation, and return whether it goes on.
   * @param {Play} play
   * @param {Float64Array} out
   * @param {number} from_s
   * @param {number} to_s
   */
  mix(play, out, from_s, to_s) {
    const samples = this.takes[play.take];
    const { loops, voice } = this;
    const frames = samples.length - 3;
    const step = ((to_s - from_s) * RATE * play.rate) / out.length;
    const first = loops ? 0 : Math.max(voice.offset_s * RATE, 0);
    let place = (voice.offset_s + (from_s - (play.onset_s ?? 0)) * play.rate) * RATE;
    if (loops) place = ((place % frames) + frames) % frames;
    let gain = this.gainAt(play, from_s);
    const slope = (this.gainAt(play, to_s) - gain) / out.length;
    for (let i = 0; i < out.length; i++, place += step, gain += slope) {
      if (place >= frames) {
        if (!loops) return false;
        place %= frames;
      }
      if (place < first) continue;
      const at = place | 0, t = place - at;
      const a = samples[at], b = samples[at + 1], c = samples[at + 2], d = samples[at + 3];
      out[i] += gain * (b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))));
    }
    return to_s < (voice.stop_s ?? Infinity);
  }

  /** @param {Play} play @param {number} time_s */
  gainAt({ onset_s, gain }, time_s) {
    const { stop_s, fade_s } = this.voice;
    const since_s = this.loops && onset_s !== null ? time_s - onset_s : Infinity;
    const share = Math.min(since_s, (stop_s ?? Infinity) - time_s) / (fade_s + 1e-9);
    return share >= 1 ? gain : gain * Math.sin((Math.PI / 2) * clamp(share, 0, 1)) ** 2;
  }
}
