// Audible World's audio engine: binaural sound from baked acoustics. It has no dependency.
//
//   const acoustics = await loadAcoustics("site/");
//   const engine = await AudioEngine.create(acoustics);  // after a click
//   engine.setListener({ position: [0, 1.6, 0], yaw: 90 });  // in each frame

import { RATE, loadAcoustics } from "./format.js";
import { clamp, headMatrix, opening } from "./motion.js";
import { Obstacles } from "./obstacles.js";

export { loadAcoustics };

/** @import {Acoustics, Door, Vector} from './format.js' */
/** @import {Setup, Stance} from './processor.js' */
/**
 * A head: its position in metres with its yaw and pitch in degrees, or else its column-major 4 × 4 matrix.
 * @typedef {{position?: Vector, yaw?: number, pitch?: number, matrix?: ArrayLike<number>}} Pose
 */

const SWING_S = 1.2;
const BURST_SCALE = 16384;
const LIMITER_FRAMES = 128;
const LONGEST_RECORDING_S = 600;
const POSES_PER_S = 60;
const POSE_KEYS = ["position", "yaw", "pitch", "matrix"];

/** Plays one world for a listener who moves. */
export class AudioEngine {
  /**
   * Start the world's clock, with the listener at the world's own start.
   * @param {Acoustics} acoustics From `loadAcoustics`.
   * @param {{context?: AudioContext, destination?: AudioNode}} options A context must run at 48 kHz. By default a new
   *   one is made, which browsers allow after a click or a key, and the sound goes to its destination.
   */
  static async create(acoustics, { context = new AudioContext({ sampleRate: RATE }), destination } = {}) {
    checkLoaded(acoustics);
    await addProcessors(context);
    return new AudioEngine(acoustics, context, destination ?? context.destination);
  }

  /** Use `create`. @param {Acoustics} acoustics @param {AudioContext} context @param {AudioNode} destination */
  constructor(acoustics, context, destination) {
    this.context = context;
    this.obstacles = new Obstacles(acoustics);
    this.startFrame = Math.round(context.currentTime * RATE);
    this.stance = stanceOf(acoustics.description.listener, this.obstacles, 0);
    const { node, output, release } = connect(context, acoustics, this.startFrame, [this.stance]);
    this.release = release;
    this.node = node;
    this.output = output;
    this.output.connect(destination);
  }

  /** The world's clock, in seconds. It stands still while the context is suspended. */
  get time_s() {
    return this.context.currentTime - this.startFrame / RATE;
  }

  /**
   * Move the listener. A move of over 3 m is a jump, with no Doppler shift.
   * @param {Pose} pose
   * @returns {boolean} False where no probe is in sight. The acoustics then stay those of the last place that had one.
   */
  setListener(pose) {
    const stance = stanceOf(pose, this.obstacles, this.time_s);
    const isBaked = stance.probes.length > 0;
    if (!isBaked) stance.probes = this.stance.probes;
    if (String([stance.head, stance.probes]) !== String([this.stance.head, this.stance.probes])) {
      this.node.port.postMessage({ stance: { ...stance, time_s: -Infinity } });
    }
    this.stance = stance;
    return isBaked;
  }

  /** Return how far a door is open now, from 0 to 1. @param {string} id */
  doorOpening(id) {
    return opening(this.door(id), this.time_s);
  }

  /**
   * Swing a door, with its sound. It no longer follows the world's own times.
   * @param {string} id
   * @param {number} open From 0 to 1.
   * @param {number} [duration_s] By default, 1.2 s for a whole swing.
   */
  setDoor(id, open, duration_s) {
    const [door, now_s, before] = [this.door(id), this.time_s, this.doorOpening(id)];
    duration_s ??= SWING_S * Math.abs(open - before);
    if (!Number.isFinite(open + duration_s)) throw new RangeError("A door's opening and duration must be numbers.");
    door.open = [[now_s, before], [now_s + Math.max(duration_s, 1e-3), clamp(open, 0, 1)]];
    this.node.port.postMessage({ door });
  }

  /** @param {string} id */
  door(id) {
    return doorWithId(this.obstacles.doors, id);
  }

  /** Stop the sound. The context is left open. */
  close() {
    this.release();
  }
}

/**
 * Render offline with the same audio graph, from t = 0, with the world already sounding and at the gain of `render`.
 * @param {Acoustics} acoustics
 * @param {Pose & {duration_s?: number, walk?: (time_s: number) => Pose, doors?: Record<string, number>}} options
 *   A pose to stand at, by default the world's start; or a `walk`, which gives the pose at each time. `doors` holds
 *   some open, from 0 to 1, by id.
 * @returns {Promise<AudioBuffer>} Stereo, at 48 kHz.
 */
export async function record(acoustics, { duration_s = 10, walk, doors = {}, ...pose } = {}) {
  checkLoaded(acoustics);
  const unknown = Object.keys(pose).find((key) => !POSE_KEYS.includes(key));
  if (unknown) throw new RangeError(`record has no option "${unknown}". It takes ${POSE_KEYS.join(", ")}, duration_s, walk and doors.`);
  acoustics = withDoorsHeld(acoustics, doors);
  if (!(duration_s > 0 && duration_s <= LONGEST_RECORDING_S)) {
    throw new RangeError(`duration_s must be over 0 and at most ${LONGEST_RECORDING_S}.`);
  }
  const { listener, segment_edges } = acoustics.description;
  const obstacles = new Obstacles(acoustics);
  const stances = Array.from({ length: walk ? Math.ceil(duration_s * POSES_PER_S) : 1 }, (_, index) => {
    const time_s = index / POSES_PER_S;
    const stance = stanceOf(walk?.(time_s) ?? (pose.position ? pose : { ...listener, ...pose }), obstacles, time_s);
    if (stance.probes.length) return stance;
    throw new RangeError(`Nothing is baked at (${stance.head.slice(12, 15).join(", ")}). Choose a place at ear height, about 1.6 m over the floor.`);
  });
  // By a third of its length, the longest tail has built up to within 0.1 dB.
  const startFrame = 512 * Math.ceil((0.1 * RATE + Math.max(...segment_edges) / 3) / 512);
  const [skipped, length] = [startFrame + LIMITER_FRAMES, Math.max(Math.round(duration_s * RATE), 1)];
  const context = new OfflineAudioContext(2, skipped + length, RATE);
  await addProcessors(context);
  const { output, release } = connect(context, acoustics, startFrame, stances);
  output.connect(context.destination);
  const rendered = await context.startRendering();
  release();
  const buffer = new AudioBuffer({ numberOfChannels: 2, length, sampleRate: RATE });
  for (const ear of [0, 1]) buffer.copyToChannel(rendered.getChannelData(ear).subarray(skipped), ear);
  return buffer;
}

/** @param {Acoustics} acoustics */
function checkLoaded(acoustics) {
  if (!acoustics?.description) throw new TypeError("Give the result of `await loadAcoustics(folder)`.");
}

/** @param {Acoustics} acoustics @param {Record<string, number>} held @returns {Acoustics} */
function withDoorsHeld(acoustics, held) {
  const doors = acoustics.description.doors.map((door) => ({ ...door }));
  for (const [id, open] of Object.entries(held)) {
    if (!(open >= 0 && open <= 1)) throw new RangeError(`The opening of "${id}" must be from 0 to 1.`);
    doorWithId(doors, id).open = [[0, open]];
  }
  return { ...acoustics, description: { ...acoustics.description, doors } };
}

/** @param {Door[]} doors @param {string} id */
function doorWithId(doors, id) {
  const door = doors.find((each) => each.id === id);
  if (!door) throw new RangeError(`The world has no door with the id "${id}".`);
  return door;
}

/** @param {Pose} pose @param {Obstacles} obstacles @param {number} time_s @returns {Stance} */
function stanceOf({ position = [], yaw, pitch, matrix }, obstacles, time_s) {
  const head = matrix ? Array.from(matrix) : headMatrix(Array.from(position), yaw, pitch);
  if (head.length !== 16 || !head.every(Number.isFinite)) {
    throw new RangeError("A pose needs a position [x, y, z] and angles in degrees, or a matrix of 16 numbers.");
  }
  return { time_s, head, probes: obstacles.probesAt(head.slice(12, 15), time_s) };
}

/** @param {BaseAudioContext} context */
async function addProcessors(context) {
  if (context.sampleRate !== RATE) throw new Error(`The AudioContext must be made with {sampleRate: ${RATE}}.`);
  if (!context.audioWorklet) {
    throw new Error("There is no AudioWorklet here. Browsers give it only to pages from disk, localhost or HTTPS.");
  }
  await context.audioWorklet.addModule(new URL("./processor.js", import.meta.url));
}

/**
 * Build the audio graph.
 * @param {BaseAudioContext} context
 * @param {Acoustics} acoustics
 * @param {number} startFrame The context's frame at which the world's clock is 0.
 * @param {Stance[]} stances
 */
function connect(context, { description, arrays, sounds }, startFrame, stances) {
  const bursts = [...new Set(description.taps.map(({ burst }) => arrays[`burst_${burst}`]))];
  const { probes, records, floors, hrtf_taps, hrtf_delays } = arrays;
  const needed = { probes, records, floors, hrtf_taps, hrtf_delays };
  /** @type {Setup} */
  const processorOptions = { description, arrays: needed, sounds, doors: description.doors, startFrame, stances };
  const buses = { numberOfInputs: 0, numberOfOutputs: 1 + bursts.length, outputChannelCount: Array(1 + bursts.length).fill(2) };
  const node = new AudioWorkletNode(context, "audible-world", { ...buses, processorOptions });
  const output = new AudioWorkletNode(context, "audible-world-limiter", { outputChannelCount: [2] });
  node.connect(output, 0);
  const convolvers = bursts.map((burst, index) => {
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: burst.length / 2, sampleRate: RATE });
    for (const ear of [0, 1]) {
      const samples = buffer.getChannelData(ear);
      for (let i = 0; i < samples.length; i++) samples[i] = burst[ear * samples.length + i] / BURST_SCALE;
    }
    const convolver = new ConvolverNode(context, { buffer, disableNormalization: true });
    node.connect(convolver, 1 + index).connect(output);
    return convolver;
  });
  // Chromium keeps a context that has had a worklet, so all that is large is let go of by hand.
  const release = () => {
    for (const each of [node, output, ...convolvers]) each.disconnect();
    for (const each of [node, output]) each.port.postMessage({ close: true });
    for (const convolver of convolvers) convolver.buffer = null;
  };
  return { node, output, release };
}
