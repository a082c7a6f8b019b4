import { find, maybe, onClick } from "../../core/page/dom.js";
import { openCalls } from "../board/calls.js";
import { unseenRefusals } from "../board/refusals.js";
import { ticketsIn } from "../board/tickets.js";

/** The time between two rings, in milliseconds. */
const RING_INTERVAL = 3000;
/** A lost connection sounds once in this many beats, so a short break makes no sound. */
const BEATS_PER_WARNING = 7;
/** The notes of the two sounds, in hertz. All are high enough for a tablet's small speaker. */
const CHIME = [1319, 1047, 1319, 1568];
const WARNING = [523, 392];
/** The length of a note, in seconds. */
const NOTE_LENGTH = 0.22;

/** @type {(audio: AudioContext, pitches: number[]) => void} */
function play(audio, pitches) {
  if (audio.state !== "running") return;
  for (const [index, pitch] of pitches.entries()) {
    const start = audio.currentTime + index * NOTE_LENGTH;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.type = "triangle";
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(1, start);
    volume.gain.exponentialRampToValueAtTime(0.05, start + NOTE_LENGTH);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH);
  }
}

/**
 * Rings while an order or a guest's call is unanswered, or a refusal unseen. A slip that did not
 * come out has a lower sound. A browser allows no sound before the first tap.
 * @param {Kitchen} kitchen
 */
export function startBell({ desk, say, alarm }) {
  // Otherwise an iPad in silent mode plays nothing, and doesn't say so.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  const audio = new AudioContext();
  const title = document.title;
  let waiting = 0;
  let lostBeats = 0;

  const showSound = () =>
    alarm("sound", audio.state !== "running" && say("The sound is off. Tap anywhere."));
  const beat = () => {
    showSound();
    lostBeats = maybe('[data-connection="lost"]') ? lostBeats + 1 : 0;
    if (lostBeats && lostBeats % BEATS_PER_WARNING === 0) play(audio, WARNING);
    else if (waiting) play(audio, CHIME);
    else if (maybe('[data-board~="printer"]')) play(audio, WARNING);
  };
  const count = () => {
    const before = waiting;
    const board = desk.read();
    waiting =
      ticketsIn(board, "new").length + unseenRefusals(board).length + openCalls(board).length;
    find("[data-board]").toggleAttribute("data-ringing", waiting > 0);
    document.title = waiting ? `(${waiting}) ${title}` : title;
    if (waiting && !before) play(audio, CHIME);
  };

  // Sound resumes on a click and no earlier, since removing the warning moves what is under the
  // finger.
  for (const name of ["click", "keydown"]) addEventListener(name, () => audio.resume());
  onClick(document.body, "[data-test-ring]", async () => {
    await audio.resume();
    play(audio, CHIME);
  });
  audio.onstatechange = showSound;
  desk.watch(count);
  setInterval(beat, RING_INTERVAL);
  showSound();
  count();
}
