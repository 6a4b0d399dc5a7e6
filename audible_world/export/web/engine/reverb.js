// Plays the echograms. Each voice is sent, band by band, to a bus for each segment of time, so a long tail costs the
// same for one voice as for many. A bus's taps delay it into the input of a convolver, which holds a burst of noise.
//
// The buses are mono. Each is then panned so that the ears get the energies that its voices would have given them.

import { BINS, SIZE, inverse } from "./fft.js";
import { BANDS } from "./field.js";
import { RATE } from "./format.js";
import { BAND_BELOW, HOP, Ring, SHARE_ABOVE, WINDOW } from "./frames.js";

/** @import {Taps} from './format.js' */

/** From this long after the first arrival, the air has taken the highest bins, and they are left out. */
const FULL_BAND_S = 0.025;
/** The bass is panned apart from the rest, since the head shades it less. */
const [BASS_BANDS, BASS_POLE] = [3, 1 - Math.exp((-2 * Math.PI * 700) / RATE)];

// A banded spectrum holds each band's bins in a run of its own, times the band's share of them. A send then has one
// gain for a whole run.
const entries = Array.from({ length: BANDS }, (_, band) =>
  Array.from(SHARE_ABOVE, (above, bin) => {
    const below = BAND_BELOW[bin];
    return { bin, share: below === band ? (band === BANDS - 1 ? 1 : 1 - above) : below === band - 1 ? above : 0 };
  }).filter(({ share }) => share > 1e-9),
);
const ENTRY_BINS = Int32Array.from(entries.flat(), ({ bin }) => bin);
const ENTRY_SHARES = Float64Array.from(entries.flat(), ({ share }) => share);
const RUNS = Int32Array.from({ length: BANDS + 1 }, (_, band) => entries.slice(0, band).flat().length);
const SPECTRUM = new Float64Array(2 * BINS);
const FRAME = new Float64Array(SIZE);
const LEFT = new Float64Array(HOP);
const RIGHT = new Float64Array(HOP);

/** What one voice sends. */
export class Sends {
  /** @param {number} segments */
  constructor(segments) {
    /** By segment and band, with a spare segment that stays silent. */
    this.gains = new Float64Array(BANDS * (segments + 1));
    /** By band, for the first segment and then for the others: the left ear's energy less the right's, over their sum. */
    this.balances = new Float64Array(2 * BANDS);
    this.banded = new Float64Array(2 * RUNS[BANDS]);
  }
}

class Bus {
  /** @param {Taps} taps */
  constructor(taps) {
    this.taps = taps;
    this.entries = RUNS[BANDS] - Math.floor(BINS * (1 - Math.min((FULL_BAND_S * RATE) / taps.delays[0], 1) ** 0.25));
    this.banded = new Float64Array(2 * RUNS[BANDS]);
    /** For the bass and then the rest: the energy, and the same weighted by its balance. */
    this.energies = new Float64Array(4);
    /** The newer half of the last frame, at the left ear and then at the right. */
    this.overlap = new Float64Array(2 * HOP);
    this.wasFed = false;
  }

  /** Pan FRAME, and put the hop that it completes in LEFT and RIGHT. */
  pan() {
    const { energies, overlap } = this;
    const bass = energies[1] / (energies[0] || 1), rest = energies[3] / (energies[2] || 1);
    const leftGain = Math.sqrt(1 + rest), leftBass = Math.sqrt(1 + bass) - leftGain;
    const rightGain = Math.sqrt(1 - rest), rightBass = Math.sqrt(1 - bass) - rightGain;
    for (let i = 0, low = 0; i < SIZE; i++) {
      low += BASS_POLE * (FRAME[i] - low);
      const left = WINDOW[i] * (leftGain * FRAME[i] + leftBass * low), right = WINDOW[i] * (rightGain * FRAME[i] + rightBass * low);
      if (i < HOP) {
        LEFT[i] = overlap[i] + left;
        RIGHT[i] = overlap[HOP + i] + right;
      } else {
        overlap[i - HOP] = left;
        overlap[i] = right;
      }
    }
  }

  /** Add LEFT and RIGHT to a ring at each tap. @param {Ring} ring @param {number} frame */
  tap({ ears: [left, right], frames }, frame) {
    const { delays, gains } = this.taps;
    for (let tap = 0; tap < delays.length; tap++) {
      const first = ((frame + delays[tap]) % frames) | 0, gain = gains[tap];
      for (let i = 0; i < HOP; i++) {
        const at = (first + i) & (frames - 1);
        left[at] += gain * LEFT[i];
        right[at] += gain * RIGHT[i];
      }
    }
  }
}

export class Reverb {
  /** @param {Taps[]} taps For each segment. */
  constructor(taps) {
    this.buses = taps.map((each) => new Bus(each));
    /** The input of each burst. @type {Ring[]} */
    this.rings = [];
    for (const { burst, delays } of taps) this.rings[burst] = new Ring(Math.max(...delays));
    // Voices are mixed in fours into buses in twos. These make up the numbers.
    this.silence = new Sends(taps.length);
    this.spare = new Bus(taps[0]);
    /** Those of this hop. @type {Sends[]} */
    this.queue = [];
  }

  /** Take a voice's spectrum for this hop. @param {Float64Array} spectrum @param {Sends} sends */
  add(spectrum, sends) {
    const { banded, gains, balances } = sends;
    for (let band = 0; band < BANDS; band++) {
      let power = 0;
      for (let i = RUNS[band], end = RUNS[band + 1]; i < end; i++) {
        const at = 2 * ENTRY_BINS[i], x = ENTRY_SHARES[i] * spectrum[at], y = ENTRY_SHARES[i] * spectrum[at + 1];
        banded[2 * i] = x;
        banded[2 * i + 1] = y;
        power += x * x + y * y;
      }
      for (let segment = 0, at = band < BASS_BANDS ? 0 : 2; segment < this.buses.length; segment++) {
        const { energies } = this.buses[segment], gain = gains[BANDS * segment + band], energy = power * gain * gain;
        energies[at] += energy;
        energies[at + 1] += energy * balances[segment ? BANDS + band : band];
      }
    }
    this.queue.push(sends);
  }

  /** Mix the voices of this hop into the buses. */
  mix() {
    const { queue, buses } = this;
    while (queue.length % 4) queue.push(this.silence);
    for (let voice = 0; voice < queue.length; voice += 4) {
      for (let segment = 0; segment < buses.length; segment += 2) {
        mixBlock(queue, voice, BANDS * segment, buses[segment], buses[segment + 1] ?? this.spare);
      }
    }
    queue.length = 0;
  }

  /** End a hop whose older half is to be heard from a frame on. @param {number} frame */
  finish(frame) {
    for (const bus of this.buses) {
      const { banded, energies } = bus;
      const isFed = energies[0] + energies[2] > 0;
      if (isFed || bus.wasFed) {
        SPECTRUM.fill(0);
        for (let i = 0; i < bus.entries; i++) {
          SPECTRUM[2 * ENTRY_BINS[i]] += banded[2 * i];
          SPECTRUM[2 * ENTRY_BINS[i] + 1] += banded[2 * i + 1];
        }
        inverse(SPECTRUM, FRAME);
        bus.pan();
        bus.tap(this.rings[bus.taps.burst], frame);
      }
      bus.wasFed = isFed;
      banded.fill(0);
      energies.fill(0);
    }
  }
}

/**
 * Add four voices to two buses. This is most of the engine's work, and a block needs a third of the reads and writes.
 * @param {Sends[]} queue
 * @param {number} voice The first of the four.
 * @param {number} row Where the first bus's gains start.
 * @param {Bus} early
 * @param {Bus} late
 */
function mixBlock(queue, voice, row, early, late) {
  const { banded: a, gains: ga } = queue[voice], { banded: b, gains: gb } = queue[voice + 1];
  const { banded: c, gains: gc } = queue[voice + 2], { banded: d, gains: gd } = queue[voice + 3];
  const first = early.banded, second = late.banded;
  for (let band = 0; band < BANDS; band++) {
    const at = row + band, next = at + BANDS;
    const a1 = ga[at], b1 = gb[at], c1 = gc[at], d1 = gd[at], a2 = ga[next], b2 = gb[next], c2 = gc[next], d2 = gd[next];
    if (!(a1 || b1 || c1 || d1 || a2 || b2 || c2 || d2)) continue;
    for (let i = 2 * RUNS[band], end = 2 * Math.min(RUNS[band + 1], early.entries); i < end; i++) {
      const w = a[i], x = b[i], y = c[i], z = d[i];
      first[i] += a1 * w + b1 * x + (c1 * y + d1 * z);
      second[i] += a2 * w + b2 * x + (c2 * y + d2 * z);
    }
  }
}
