// Reads the files of an export. docs/reference/baked-acoustics.md describes them.

export const RATE = 48000;
const VERSION = 1;

/** @typedef {number[]} Vector Three numbers: +X right, +Y up, −Z forward, in metres. */
/** @typedef {{id: string, hinge: Vector, swing_deg: number, open: number[][]}} Door */
/**
 * @typedef {object} Voice
 * @property {string} id
 * @property {string} label
 * @property {"point" | "line" | "area" | "ambient" | "footsteps"} kind
 * @property {Vector[]} points
 * @property {number} speed
 * @property {number[]} emitters
 * @property {number[]} stations_s
 * @property {number} pascals
 * @property {number[]} sounds
 * @property {number[]} signs
 * @property {number} offset_s
 * @property {number} start_s
 * @property {number | null} stop_s
 * @property {number} fade_s
 * @property {number | null} trigger_m
 * @property {string | null} door
 * @property {[number | null, number, number, number][]} plays
 * @property {number | null} repeat_s
 */
/** @typedef {{burst: number, delays: number[], gains: number[]}} Taps How one segment of an echogram is played. */
/** @typedef {Record<string, {type: string, shape: number[], offset: number}>} ArrayIndex */
/**
 * @typedef {object} Description
 * @property {string} format
 * @property {number} version
 * @property {number} gain
 * @property {number} speed_of_sound
 * @property {number} seed
 * @property {number[]} segment_edges
 * @property {Taps[]} taps
 * @property {{position: Vector, yaw: number, pitch: number}} listener
 * @property {Door[]} doors
 * @property {string[]} baked_doors
 * @property {number[][]} layouts
 * @property {Voice[]} voices
 * @property {{file: string, frames: number, scale: number, loop: boolean}[]} sounds
 * @property {number} margin_frames
 * @property {string[]} credits
 * @property {ArrayIndex} arrays
 */
/** @typedef {Record<string, Uint8Array | Uint16Array | Int16Array | Uint32Array | Float32Array>} Arrays */
/** @typedef {{description: Description, arrays: Arrays, sounds: Float32Array[]}} Acoustics */
/** @typedef {(name: string) => Promise<Response>} Reader Gives one file of an export. */

/**
 * Return a reader of the export in a folder.
 * @param {string | URL} folder
 * @returns {Reader}
 */
export function folderReader(folder) {
  const base = new URL(String(folder).replace(/\/?$/, "/"), location.href);
  return async (name) => {
    const response = await fetch(new URL(name, base));
    if (!response.ok) throw new Error(`${response.url} could not be read (status ${response.status}).`);
    return response;
  };
}

/**
 * Return the arrays of a .bin file.
 * @param {Response} response
 * @param {ArrayIndex} index
 */
export async function unpack(response, index) {
  const buffer = await new Response(response.body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const types = { uint8: Uint8Array, uint16: Uint16Array, int16: Int16Array, uint32: Uint32Array, float32: Float32Array };
  /** @type {Arrays} */
  const arrays = {};
  for (const [name, { type, shape, offset }] of Object.entries(index)) {
    const length = shape.reduce((product, size) => product * size, 1);
    // Each is copied out, so that one can be sent to the audio thread without the others.
    arrays[name] = new types[/** @type {keyof typeof types} */ (type)](buffer, offset, length).slice();
  }
  return arrays;
}

/**
 * Load an export's baked acoustics, and decode its sounds.
 * @param {string | URL | Reader} from The folder's address, or a function that gives its files.
 * @returns {Promise<Acoustics>}
 */
export async function loadAcoustics(from) {
  const read = typeof from === "function" ? from : folderReader(from);
  /** @type {Description} */
  const description = await (await read("acoustics.json")).json();
  if (description.format !== "audible-world-acoustics" || description.version !== VERSION) {
    throw new Error(`acoustics.json is not version ${VERSION} of the baked format. Use the engine exported with it.`);
  }
  const decoder = new OfflineAudioContext(1, 1, RATE);
  const sounds = description.sounds.map(async (sound) => {
    const decoded = await decoder.decodeAudioData(await (await read(sound.file)).arrayBuffer());
    return trimmed(decoded.getChannelData(0), sound, description.margin_frames);
  });
  const arrays = read("acoustics.bin").then((response) => unpack(response, description.arrays));
  const loaded = await Promise.all([arrays, Promise.all(sounds)]);
  return { description, arrays: loaded[0], sounds: loaded[1] };
}

/**
 * Return a sound without its margins, but with one more sample before it and two after, for interpolation.
 * @param {Float32Array} decoded
 * @param {Description["sounds"][0]} sound
 * @param {number} margin
 */
function trimmed(decoded, { frames, scale, loop }, margin) {
  const samples = new Float32Array(frames + 3);
  for (let i = 0; i < frames; i++) samples[i + 1] = scale * decoded[margin + i];
  if (loop) {
    // The codec's noise differs at the two ends, so the start is faded in from what follows the end.
    const seam = Math.min(margin / 4, frames);
    for (let i = 0; i < seam; i++) {
      samples[i + 1] += (scale * decoded[margin + frames + i] - samples[i + 1]) * (1 - i / seam);
    }
    samples.set([samples[1], samples[2]], frames + 1);
    samples[0] = samples[frames];
  }
  return samples;
}
