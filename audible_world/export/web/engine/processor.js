// The audio thread. It follows the listener, the doors and the clock, so that only poses need be sent to it.

import { DETOUR, Field, NEAREST_M } from "./field.js";
import { RATE } from "./format.js";
import { HOP } from "./frames.js";
import { Path, clamp, distance, nearestOnSegment } from "./motion.js";
import { Playback } from "./playback.js";
import { Filters, Spatialiser } from "./spatialiser.js";

/** @import {Acoustics, Description, Door, Vector, Voice} from './format.js' */
/** @typedef {{time_s: number, head: number[], probes: number[][]}} Stance A head's matrix, and the probes that it sees. */
/** @typedef {Acoustics & {doors: Door[], startFrame: number, stances: Stance[]}} Setup */

const HOP_S = HOP / RATE;
const QUANTUM = 128;
/** The dry signal is read this far ahead of the output, so that the output is not late. */
const LEAD = 3 * QUANTUM + 2 * HOP;
/** Filters are designed for half of the voices in each hop. */
const TURNS = 2;
const PARAMETER_SMOOTHING = 1 - Math.exp((-TURNS * HOP_S) / 0.05);
const POSITION_SMOOTHING = 1 - Math.exp(-HOP_S / 0.04);
const SETTLED_S = 1;
const JUMP_M = 3;
/** A detour changes no faster than this, which shifts the pitch by 5 cents. */
const DETOUR_M_S = 1;
const TAKES = 6;
const [DOOR_OPENS, DOOR_SHUTS] = [0, 2];
const CEILING = 10 ** (-1 / 20);

/** What the audio thread keeps for one voice. */
class Channel {
  /** @param {Voice} voice @param {Description} description @param {Float32Array[]} sounds */
  constructor(voice, description, sounds) {
    this.voice = voice;
    this.path = voice.kind === "point" ? new Path(voice) : null;
    this.playback = new Playback(voice, description, sounds);
    this.older = new Float64Array(HOP);
    this.newer = new Float64Array(HOP);
    this.parameters = new Float64Array(description.arrays.records.shape[3]);
    this.filters = new Filters(voice.signs);
    this.emitted_s = 0;
    this.away_m = 0;
    this.detour_m = 0;
    this.wasPlaying = false;
  }

  /** Return the distance to the nearest point of the source. @param {Vector} listener @param {number} time_s */
  distanceTo(listener, time_s) {
    const { kind, points } = this.voice;
    if (this.path) return distance(this.path.position(time_s), listener);
    let least = kind === "line" || kind === "area" ? Infinity : 0;
    for (let i = kind === "line" ? 1 : 0; least && i < points.length; i++) {
      const point = kind === "line" ? nearestOnSegment(points[i - 1], points[i], listener) : points[i];
      least = Math.min(least, distance(point, listener));
    }
    return least;
  }

  /**
   * Find when the sound that arrives at a time was emitted. The Doppler shift follows from that.
   * @param {Vector} listener
   * @param {number} time_s
   * @param {number} speedOfSound
   * @param {number} rounds Of the fixed-point iteration, which starts from the last distance.
   */
  follow(listener, time_s, speedOfSound, rounds) {
    for (let round = 0; round < (this.voice.speed ? rounds : 1); round++) {
      this.away_m = this.distanceTo(listener, time_s - this.away_m / speedOfSound);
    }
    this.emitted_s = time_s - (this.away_m + this.detour_m) / speedOfSound;
  }
}

class WorldProcessor extends AudioWorkletProcessor {
  /** @param {{processorOptions: Setup}} options */
  constructor({ processorOptions: { description, arrays, sounds, doors, startFrame, stances } }) {
    super();
    this.description = description;
    this.floors = arrays.floors;
    this.doors = doors;
    this.startFrame = startFrame;
    this.stances = stances;
    this.field = new Field(description, arrays);
    this.spatialiser = new Spatialiser(arrays, description.taps);
    this.channels = description.voices.map((voice) => new Channel(voice, description, sounds));
    this.feet = this.channels.find((channel) => channel.voice.kind === "footsteps");
    this.target = new Float64Array(this.field.recordBytes);
    this.stance = stances[0];
    this.head = this.stance.head;
    /** The listener's position after one smoothing and after two, which makes its speed continuous. */
    this.leading = this.head.slice(12, 15);
    this.position = this.head.slice(12, 15);
    this.firstFrame = 0;
    this.hops = 0;
    this.frame = 0;
    /** When the dry signals of this hop end. */
    this.time_s = 0;
    this.changed_s = 0;
    this.stepPhase = 0;
    this.stepTake = 0;
    this.isCut = true;
    this.willCut = true;
    this.isClosed = false;
    this.port.onmessage = this.receive.bind(this); // a closure would keep the sounds after `close`
  }

  /** @param {MessageEvent} event */
  receive({ data }) {
    if (data.stance) this.stances = [data.stance];
    if (data.door) this.swing(data.door);
    if (data.close) this.close();
  }

  close() {
    this.isClosed = true;
    this.channels = [];
    this.feet = undefined;
    Object.assign(this.spatialiser, { responses: [], outputs: [], reverb: null });
    this.field.records = new Uint8Array();
  }

  /** Move a door as the listener asked, with its sound. @param {Door} door */
  swing(door) {
    this.doors = this.doors.map((old) => (old.id === door.id ? door : old));
    const playback = this.channels.find((channel) => channel.voice.door === door.id)?.playback;
    const [[, before], [end_s, after]] = door.open;
    const now_s = this.time_s;
    const play = (/** @type {number} */ action, /** @type {number} */ onset_s) =>
      playback?.active.push({ onset_s, take: TAKES * action + Math.floor(playback.random() * TAKES), gain: 1, rate: 1 });
    playback?.cancelFrom(now_s);
    if (before === 0 && after > 0) play(DOOR_OPENS, now_s);
    if (before > 0 && after === 0) play(DOOR_SHUTS, Math.max(end_s, now_s));
  }

  /** Add a step when the listener has gone far enough. @param {Playback} steps @param {number} moved_m @param {number} time_s */
  pace(steps, moved_m, time_s) {
    const speed = moved_m / HOP_S;
    this.stepPhase = speed > 0.1 && speed < 10 ? this.stepPhase + moved_m / (0.38 + 0.26 * speed) : 0.6;
    if (this.stepPhase < 1) return;
    this.stepPhase -= 1;
    this.stepTake = (this.stepTake + 1 + Math.floor(steps.random() * (TAKES - 1))) % TAKES;
    const take = TAKES * this.floors[this.field.near[0]?.[0]] + this.stepTake;
    const [gain, rate] = [clamp(speed / 1.4, 0.3, 3) ** 0.7, 2 ** ((steps.random() - 0.5) * 0.13)];
    if (steps.takes[take]) steps.active.push({ onset_s: time_s, take, gain, rate });
  }

  /** Take up the latest pose, and return whether it is a jump, before which the sound fades out. @param {number} time_s */
  move(time_s) {
    while (this.stances.length && this.stances[0].time_s <= time_s) {
      this.stance = /** @type {Stance} */ (this.stances.shift());
      this.changed_s = time_s;
    }
    const wanted = this.stance.head.slice(12, 15);
    if (this.isCut) [this.leading, this.position, this.changed_s] = [[...wanted], [...wanted], time_s];
    if (distance(wanted, this.leading) > JUMP_M) return true;
    this.head = this.stance.head;
    this.field.near = this.stance.probes;
    const [x, , z] = this.position;
    for (let axis = 0; axis < 3; axis++) {
      this.leading[axis] += POSITION_SMOOTHING * (wanted[axis] - this.leading[axis]);
      this.position[axis] += POSITION_SMOOTHING * (this.leading[axis] - this.position[axis]);
    }
    if (this.feet) this.pace(this.feet.playback, Math.hypot(this.position[0] - x, this.position[2] - z), time_s);
    return false;
  }

  /** Move a voice's parameters towards those of the listener's place. @param {Channel} channel @param {number} share */
  retune(channel, share) {
    const { voice, path, parameters } = channel;
    this.field.evaluate(voice, path, this.position, channel.emitted_s, this.target);
    for (let i = 0; i < parameters.length; i++) parameters[i] += share * (this.target[i] - parameters[i]);
    const spreading = path ? 1 / Math.max(channel.away_m, NEAREST_M) : 1;
    this.spatialiser.design(parameters, voice.pascals * this.description.gain, spreading, this.head, channel.filters);
  }

  /** Begin a hop: follow the listener and the doors. */
  begin() {
    // Hops are counted, and not read from the clock, which skips when the thread falls behind.
    if (!this.hops) this.firstFrame = currentFrame - this.startFrame;
    const time_s = (this.time_s = (this.firstFrame + this.hops++ * HOP + LEAD) / RATE);
    this.isCut = this.willCut;
    this.willCut = this.move(time_s);
    if ((this.isCut || this.hops % TURNS === 0) && this.field.followDoors(this.doors, time_s)) this.changed_s = time_s;
  }

  /** Add one voice to the hop. @param {number} index */
  play(index) {
    const { isCut, willCut, time_s, description } = this;
    const channel = this.channels[index];
    if (isCut) {
      channel.follow(this.position, time_s - HOP_S, description.speed_of_sound, 16);
      this.retune(channel, 1);
      channel.detour_m = channel.parameters[DETOUR];
      channel.follow(this.position, time_s - HOP_S, description.speed_of_sound, 1);
    }
    const from_s = channel.emitted_s;
    channel.detour_m += clamp(0.04 * (channel.parameters[DETOUR] - channel.detour_m), -DETOUR_M_S * HOP_S, DETOUR_M_S * HOP_S);
    channel.follow(this.position, time_s, description.speed_of_sound, 3);
    channel.playback.approach(channel.away_m, time_s);
    const dry = channel.older;
    channel.older = channel.newer;
    channel.newer = dry;
    const isPlaying = channel.playback.read(dry, from_s, channel.emitted_s);
    for (let i = 0; (isCut || willCut) && i < HOP; i++) dry[i] *= Math.sin((Math.PI / 2) * (isCut ? i : HOP - i) / HOP) ** 2;
    const isDue = (this.hops + (index >> 1)) % TURNS === 0 && (channel.voice.speed || time_s < this.changed_s + SETTLED_S);
    if (isPlaying && (isDue || !channel.wasPlaying)) this.retune(channel, channel.wasPlaying ? PARAMETER_SMOOTHING : 1);
    if (isPlaying || channel.wasPlaying) this.spatialiser.add(channel.older, dry, channel.filters);
    channel.wasPlaying = isPlaying;
  }

  /** @param {Float32Array[][]} _ @param {Float32Array[][]} outputs */
  process(_, outputs) {
    if (this.isClosed) return false;
    // A hop's work is spread over its four quanta.
    const { spatialiser, frame } = this, quantum = (frame % HOP) / QUANTUM;
    if (quantum === 0) this.begin();
    if (quantum < 2) for (let index = quantum; index < this.channels.length; index += 2) this.play(index);
    else if (quantum === 2) spatialiser.reverb.mix();
    else spatialiser.finish(frame);
    for (let index = 0; index < outputs.length; index++) spatialiser.outputs[index].read(frame, outputs[index]);
    this.frame += QUANTUM;
    return true;
  }
}

/** Keeps both ears under the ceiling with one gain. It looks ahead by one quantum, and is late by as much. */
class Limiter extends AudioWorkletProcessor {
  held = [new Float32Array(QUANTUM), new Float32Array(QUANTUM)];
  allowed = 1;
  gain = 1;
  isClosed = false;

  constructor() {
    super();
    this.port.onmessage = () => (this.isClosed = true);
  }

  /** @param {Float32Array[][]} inputs @param {Float32Array[][]} outputs */
  process([input], [output]) {
    let peak = CEILING;
    for (const samples of input) for (let i = 0; i < QUANTUM; i++) peak = Math.max(peak, Math.abs(samples[i]));
    const gain = Math.min(CEILING / peak, this.allowed, this.gain + ((1 - this.gain) * QUANTUM) / (0.15 * RATE));
    for (let ear = 0; ear < output.length; ear++) {
      for (let i = 0; i < QUANTUM; i++) output[ear][i] = this.held[ear][i] * (this.gain + ((gain - this.gain) * i) / QUANTUM);
      if (input[ear]) this.held[ear].set(input[ear]);
      else this.held[ear].fill(0);
    }
    this.allowed = CEILING / peak;
    this.gain = gain;
    return !this.isClosed;
  }
}

registerProcessor("audible-world", WorldProcessor);
registerProcessor("audible-world-limiter", Limiter);
