// Plays the speaker's tones, each at its own time.

const LOUDEST = 0.1;
// A tone is known only after the frame in which it began, so all of them sound this much later.
const DELAY_S = 0.03;
// Fading avoids a click.
const FADE_S = 0.002;

export class Speaker {
  muted = false;
  /** @type {{ audio: AudioContext, pitch: AudioParam, volume: AudioParam } | undefined} */
  #parts;

  /** Browsers allow sound only once the player has pressed something, so call this then. */
  unlock() {
    if (this.muted || navigator.userActivation?.hasBeenActive === false) return;
    this.#parts ??= connect();
    if (this.#parts.audio.state !== "running") this.#parts.audio.resume();
  }

  /**
   * @param {import("./firmware.js").Tone[]} tones
   * @param {number} now The handheld's time.
   */
  play(tones, now) {
    if (this.muted || this.#parts?.audio.state !== "running") return;
    const { audio, pitch, volume } = this.#parts;
    for (const [time, hertz, loudness] of tones) {
      const when = audio.currentTime + Math.max(0, DELAY_S + (time - now) / 1000);
      if (hertz) pitch.setValueAtTime(hertz, when);
      volume.setTargetAtTime(hertz ? loudness * LOUDEST : 0, when, FADE_S);
    }
  }

  silence() {
    this.#parts?.volume.cancelScheduledValues(0).setTargetAtTime(0, 0, FADE_S);
  }
}

function connect() {
  const audio = new AudioContext();
  // Three harmonics sound like a piezo. A true square is shrill on a loudspeaker.
  const periodicWave = new PeriodicWave(audio, { imag: [0, 1, 0, 1 / 3, 0, 1 / 5] });
  const oscillator = new OscillatorNode(audio, { periodicWave });
  const amplifier = new GainNode(audio, { gain: 0 });
  oscillator.connect(amplifier).connect(audio.destination);
  oscillator.start();
  return { audio, pitch: oscillator.frequency, volume: amplifier.gain };
}
