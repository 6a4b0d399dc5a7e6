// Fourier transforms of real frames of one size. A spectrum holds each bin's real part and then its imaginary part.
// The tables are constants of the module, since compilers then leave out most of their checks.

export const SIZE = 1024;
/** The bins that are kept, which go up to 22 kHz. */
export const BINS = 470;

// A real signal is transformed at half the size, with its odd samples as the imaginary part.
const HALF = SIZE / 2;
const COS = Float64Array.from({ length: HALF }, (_, i) => Math.cos((2 * Math.PI * i) / SIZE));
const SIN = Float64Array.from({ length: HALF }, (_, i) => -Math.sin((2 * Math.PI * i) / SIZE));
const REVERSED = new Int32Array(HALF);
for (let i = 1; i < HALF; i++) REVERSED[i] = (REVERSED[i >> 1] >> 1) | (i & 1 ? HALF >> 1 : 0);
const RE = new Float64Array(HALF);
const IM = new Float64Array(HALF);

/** Transform RE and IM in place, from bit-reversed order. */
function transform() {
  for (let a = 0; a < HALF; a += 2) {
    const x = RE[a + 1], y = IM[a + 1], u = RE[a], v = IM[a];
    RE[a] = u + x;
    IM[a] = v + y;
    RE[a + 1] = u - x;
    IM[a + 1] = v - y;
  }
  // Two stages are done at once, which halves the reading and writing.
  for (let half = 2, step = SIZE >> 3; half < HALF; half <<= 2, step >>= 2) {
    for (let k = 0; k < half; k++) {
      const c1 = COS[2 * k * step], s1 = SIN[2 * k * step], c2 = COS[k * step], s2 = SIN[k * step];
      for (let a = k; a < HALF; a += half << 2) {
        const b = (a + half) | 0, c = (b + half) | 0, d = (c + half) | 0;
        const br = RE[b] * c1 - IM[b] * s1, bi = RE[b] * s1 + IM[b] * c1;
        const dr = RE[d] * c1 - IM[d] * s1, di = RE[d] * s1 + IM[d] * c1;
        const pr = RE[a] + br, pi = IM[a] + bi, qr = RE[a] - br, qi = IM[a] - bi;
        const ur = RE[c] + dr, ui = IM[c] + di, vr = RE[c] - dr, vi = IM[c] - di;
        const xr = ur * c2 - ui * s2, xi = ur * s2 + ui * c2, yr = vr * s2 + vi * c2, yi = vi * s2 - vr * c2;
        RE[a] = pr + xr;
        IM[a] = pi + xi;
        RE[c] = pr - xr;
        IM[c] = pi - xi;
        RE[b] = qr + yr;
        IM[b] = qi + yi;
        RE[d] = qr - yr;
        IM[d] = qi - yi;
      }
    }
  }
}

/** @param {Float64Array} frame Of SIZE samples. @param {Float64Array} spectrum Of BINS. */
export function forward(frame, spectrum) {
  for (let i = 0; i < HALF; i++) {
    const at = REVERSED[i] << 1;
    RE[i] = frame[at];
    IM[i] = frame[at | 1];
  }
  transform();
  for (let k = 0; k < BINS; k++) {
    const j = (HALF - k) & (HALF - 1), oddRe = IM[k] + IM[j], oddIm = RE[j] - RE[k];
    const x = RE[k] + RE[j] + oddRe * COS[k] - oddIm * SIN[k], y = IM[k] - IM[j] + oddRe * SIN[k] + oddIm * COS[k];
    spectrum[2 * k] = 0.5 * x;
    spectrum[2 * k + 1] = 0.5 * y;
  }
}

/** @param {Float64Array} spectrum Of BINS. @param {Float64Array} frame Of SIZE samples. */
export function inverse(spectrum, frame) {
  for (let k = 0; k < HALF; k++) {
    const j = HALF - k, at = REVERSED[k];
    const x = k < BINS ? spectrum[2 * k] : 0, y = k < BINS ? spectrum[2 * k + 1] : 0;
    const u = j < BINS ? spectrum[2 * j] : 0, v = j < BINS ? spectrum[2 * j + 1] : 0;
    // With its two parts swapped, the transform is its own inverse.
    const oddRe = (x - u) * COS[k] + (y + v) * SIN[k], oddIm = (y + v) * COS[k] - (x - u) * SIN[k];
    IM[at] = x + u - oddIm;
    RE[at] = y - v + oddRe;
  }
  transform();
  for (let i = 0; i < HALF; i++) {
    frame[2 * i] = IM[i] * (1 / SIZE);
    frame[2 * i + 1] = RE[i] * (1 / SIZE);
  }
}
