// The frames and bands of the short-time Fourier domain, in which voices are filtered.
// Frames overlap by half under a sine window, before and after, so that every change of a filter is a cross-fade.

import { BINS, SIZE } from "./fft.js";

export const HOP = SIZE / 2;
export const WINDOW = Float64Array.from({ length: SIZE }, (_, i) => Math.sin((Math.PI * (i + 0.5)) / SIZE));
/** Each bin's octaves above 125 Hz, at 48 kHz. They go one beyond the baked bands. */
export const OCTAVES = Float64Array.from({ length: BINS }, (_, k) => Math.min(Math.max(Math.log2((k * 384) / SIZE), 0), 6.999));
export const BAND_BELOW = Uint8Array.from(OCTAVES, Math.floor);
// Bands fade into each other over half an octave, so that one that rings longer does not lengthen its neighbour's
// decay. In the bass, that would be too few bins.
export const SHARE_ABOVE = OCTAVES.map((octave) => {
  const share = octave < 2 || octave >= 6 ? octave % 1 : Math.min(Math.max(2 * (octave % 1) - 0.5, 0), 1);
  return Math.sin((Math.PI / 2) * share) ** 2;
});

/** The samples to come of one stereo output. */
export class Ring {
  /** @param {number} longest The longest delay, in frames. */
  constructor(longest) {
    this.frames = 2 ** Math.ceil(Math.log2(longest + 2 * SIZE));
    this.ears = [new Float32Array(this.frames), new Float32Array(this.frames)];
  }

  /** Take out the samples from a frame on. @param {number} frame @param {Float32Array[]} output By ear. */
  read(frame, output) {
    for (let ear = 0, at = frame % this.frames; ear < output.length; ear++) {
      const end = at + output[ear].length;
      output[ear].set(this.ears[ear].subarray(at, end));
      this.ears[ear].fill(0, at, end);
    }
  }
}
