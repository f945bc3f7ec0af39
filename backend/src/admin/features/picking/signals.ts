/** Hertz and seconds, and a pattern of vibration in milliseconds. */
const SIGNALS = {
  counted: { notes: [[1320, 0.07]], wave: "sine", buzz: [30] },
  lineDone: {
    notes: [
      [1320, 0.07],
      [1760, 0.1],
    ],
    wave: "sine",
    buzz: [30, 50, 30],
  },
  question: {
    notes: [
      [660, 0.12],
      [880, 0.12],
      [660, 0.12],
    ],
    wave: "triangle",
    buzz: [120, 60, 120],
  },
  alarm: {
    notes: [
      [330, 0.25],
      [220, 0.25],
      [330, 0.25],
      [220, 0.35],
    ],
    wave: "square",
    buzz: [400, 100, 400, 100, 400],
  },
} satisfies Record<string, { notes: [number, number][]; wave: OscillatorType; buzz: number[] }>

let audio: AudioContext | undefined

/** Each can be told from the others without looking, and from a scanner's own beep. */
export function signal(name: keyof typeof SIGNALS): void {
  const { notes, wave, buzz } = SIGNALS[name]
  navigator.vibrate?.(buzz)
  audio ??= new AudioContext()
  void audio.resume()
  const volume = new GainNode(audio, { gain: 0.3 })
  volume.connect(audio.destination)
  let at = audio.currentTime
  for (const [frequency, seconds] of notes) {
    const note = new OscillatorNode(audio, { type: wave, frequency })
    note.connect(volume)
    note.start(at)
    note.stop((at += seconds))
  }
}
