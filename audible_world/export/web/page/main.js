// The page: it loads the world, says what to press, and runs the frames.

import { loadAcoustics, record } from "../engine/engine.js";
import { folderReader } from "../engine/format.js";
import { headMatrix } from "../engine/motion.js";
import { Controls } from "./controls.js";
import { perspective } from "./gl.js";
import { present } from "./headset.js";
import { Picture } from "./picture.js";
import { Visit } from "./visit.js";

/** @import {Reader} from '../engine/format.js' */

const MAX_PIXELS = 2.5e6;
const STARTING_KEYS = /^(Key[WASD]|Arrow)/;

const element = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const embedded = new Map([...document.scripts].map((script) => [script.dataset.file, script]));
/** @type {Reader} */
const read = embedded.has("acoustics.json")
  ? (name) => fetch(`data:application/octet-stream;base64,${embedded.get(name)?.text}`)
  : folderReader(".");

/** Show why the page cannot go on. @param {unknown} error */
function report(error) {
  element("problem").textContent = error instanceof Error ? error.message : String(error);
  element("problem").hidden = element("card").hidden = false;
  document.exitPointerLock?.();
}

async function loadSound() {
  const needs = { DecompressionStream: "DecompressionStream", OfflineAudioContext: "Web Audio" };
  for (const [name, feature] of Object.entries(needs)) {
    if (!(name in window)) throw new Error(`This browser has no ${feature}. Open the page in a newer one.`);
  }
  const acoustics = await loadAcoustics(read);
  const { voices, credits, doors } = acoustics.description;
  for (const line of document.querySelectorAll(".doors")) line.toggleAttribute("hidden", !doors.length);
  for (const [id, lines] of Object.entries({ sounds: new Set(voices.map((voice) => voice.label)), credits })) {
    element(id).append(...[...lines].map((textContent) => Object.assign(document.createElement("li"), { textContent })));
  }
  return acoustics;
}

async function loadPicture() {
  const gl = canvas.getContext("webgl2", { alpha: false });
  if (!gl) throw new Error("This browser has no WebGL 2. Turn on graphics acceleration, or open the page in another.");
  canvas.addEventListener("webglcontextlost", () => report("The browser has reset its graphics. Reload the page."));
  return Picture.load(gl, read);
}

/** Wire up the buttons and keys, and draw frames for ever. @param {Visit} visit */
function run(visit) {
  const { gl, walker } = visit;
  const controls = new Controls(canvas, element("stick"), walker);
  let [isRunning, isInHeadset, drawn] = [false, false, ""];

  const setRunning = (/** @type {boolean} */ running) => {
    element("card").hidden = isRunning = running;
    element("pause").hidden = !running;
    element("start").textContent = "Go on";
    if (running) visit.resume().catch(report);
    else visit.pause();
  };
  const begin = (/** @type {MouseEvent} */ event) => {
    if (!isRunning) setRunning(true);
    // Where the pointer cannot be locked, as in a frame, dragging still looks round.
    if (/** @type {PointerEvent} */ (event).pointerType !== "touch") canvas.requestPointerLock?.()?.catch(() => {});
  };
  element("start").onclick = canvas.onclick = begin;
  element("more").ontoggle = () => element("more").scrollIntoView();
  element("pause").onclick = () => setRunning(false);
  element("door").onclick = () => visit.workDoor();
  document.addEventListener("pointerlockchange", () => document.pointerLockElement || isInHeadset || setRunning(false));
  addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey }) => {
    if (repeat || ctrlKey || metaKey) return;
    if (isRunning ? code === "Escape" : STARTING_KEYS.test(code)) setRunning(!isRunning);
    if (isRunning && code === "KeyE") visit.workDoor();
  });

  navigator.xr?.isSessionSupported("immersive-vr").then((is) => (element("vr").hidden = element("sticks").hidden = !is), () => {});
  element("vr").onclick = async () => {
    setRunning((isInHeadset = true));
    const session = /** @type {XRSystem} */ (navigator.xr).requestSession("immersive-vr", { requiredFeatures: ["local-floor"] });
    await session.then((opened) => present(visit, opened)).catch(report);
    setRunning((isInHeadset = false));
    drawn = "";
  };

  const frame = (/** @type {number} */ now_ms) => {
    requestAnimationFrame(frame);
    if (isInHeadset) return;
    const elapsed_s = visit.elapsed(now_ms);
    if (isRunning) visit.advance(elapsed_s, controls.pace(elapsed_s), walker.yaw);
    const door = isRunning ? visit.nearDoor() : null;
    element("door").hidden = !door;
    if (door) element("door").children[0].textContent = door.opens ? "Open the door" : "Shut the door";
    element("notice").hidden = !walker.isAtEdge;
    const eye = headMatrix(walker.eyes, walker.yaw, walker.pitch);
    const scale = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (innerWidth * innerHeight)));
    const [width, height] = [Math.round(scale * innerWidth), Math.round(scale * innerHeight)];
    const state = String([eye, width, height, visit.doorAngles(), visit.picture.isAnimated && visit.time_s, !visit.engine]);
    if (state === drawn) return;
    drawn = state;
    visit.listen(eye);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    visit.draw({ eye, projection: perspective(width / height), width, height });
  };
  frame(performance.now());
  Object.assign(element("start"), { disabled: false, textContent: "Start" }).focus();
  return visit;
}

const sound = loadSound();
const ready = Promise.all([sound, loadPicture()]).then(([acoustics, picture]) => run(new Visit(acoustics, picture)));
ready.catch(async (error) => {
  element("start").hidden = true;
  report(await sound.then(() => error, (cause) => cause));
});

Object.assign(window, {
  audibleWorld: {
    /** Resolves, with the visit, once the world can be walked. */
    ready,
    /** @param {Parameters<typeof record>[1]} options */
    record: async (options) => record(await sound, options),
  },
});
