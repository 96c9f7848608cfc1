/** Short sounds, made with Web Audio so that there is nothing to load. */

/** Each is a few notes in hertz, the seconds from one to the next, and the seconds for which each rings. */
const SOUNDS = {
  open: { notes: [660], gap: 0, ring: 0.05 },
  flag: { notes: [440, 587], gap: 0.04, ring: 0.06 },
  slide: { notes: [294], gap: 0, ring: 0.04 },
  lost: { notes: [165, 110], gap: 0.12, ring: 0.3 },
  won: { notes: [523, 659, 784], gap: 0.09, ring: 0.3 },
  record: { notes: [784, 1047, 1319, 1568], gap: 0.1, ring: 0.45 },
};
const VOLUME = 0.12;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** A browser lets sound begin only inside a tap or a key press, so this is called from each. */
export function allowSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function play(sound: Sound): void {
  if (!audio) return;
  const { notes, gap, ring } = SOUNDS[sound];
  for (const [index, frequency] of notes.entries()) {
    const [tone, level] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    const start = audio.currentTime + index * gap;
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
