/** Short sounds, made from tones. Nothing plays before the first key or touch. */

import { onKey } from "./keys.js";
import { recall, remember } from "./memory.js";

/** @typedef {{wave: OscillatorType, pitches: number[], seconds: number, slide: number}} Tune */
/** @typedef {keyof typeof TUNES} Sound */

const VOLUME = 0.12;

/**
 * Each pitch, in hertz, lasts `seconds` and slides to `slide` times itself.
 * @satisfies {Record<string, Tune>}
 */
const TUNES = {
  eat: { wave: "triangle", pitches: [440, 660], seconds: 0.055, slide: 1.2 },
  medal: { wave: "triangle", pitches: [523, 659, 784, 1047], seconds: 0.1, slide: 1 },
  record: { wave: "triangle", pitches: [784, 784, 1175, 1568], seconds: 0.09, slide: 1 },
  crash: { wave: "sawtooth", pitches: [160], seconds: 0.3, slide: 0.3 },
  hop: { wave: "sine", pitches: [260], seconds: 0.12, slide: 2.2 },
  splash: { wave: "sine", pitches: [620, 410, 270], seconds: 0.09, slide: 0.45 },
};

const switches = document.querySelectorAll("button.sound");
/** @type {AudioContext | undefined} */
let audio;

// Before the game sees the key, so that starting the sound card never holds up a move.
for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, wake, true);
for (const button of switches) button.addEventListener("click", toggle);
for (const view of ["snake-view", "frog-view"]) {
  onKey(view, ({ name }) => {
    if (name === "m") toggle();
    return name === "m";
  });
}
addEventListener("storage", draw);
draw();

/** @returns {boolean} */
function isMuted() {
  return recall("localStorage", "sound") === "off";
}

function wake() {
  const isInAGame = [...switches].some((button) => !button.closest("section")?.hidden);
  if (isMuted() || !isInAGame) return;
  audio ??= new AudioContext();
  // It fails where there is no sound card, and the game then goes on in silence.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function toggle() {
  remember("localStorage", "sound", isMuted() ? "on" : "off");
  wake();
  draw();
}

function draw() {
  for (const button of switches) button.textContent = isMuted() ? "Unmute" : "Mute";
}

/** @param {Sound} sound */
export function playSound(sound) {
  if (isMuted() || !audio) return;
  const { wave, pitches, seconds, slide } = TUNES[sound];
  let start = audio.currentTime;
  for (const frequency of pitches) {
    const end = start + seconds;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    tone.frequency.setValueAtTime(frequency, start);
    tone.frequency.exponentialRampToValueAtTime(frequency * slide, end);
    // A tone that starts or stops at full volume clicks.
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(VOLUME, start + seconds / 10);
    volume.gain.linearRampToValueAtTime(0, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
    start = end;
  }
}
