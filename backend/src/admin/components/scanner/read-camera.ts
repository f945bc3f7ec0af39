import { londonClock } from "#contracts/common/dates"
import { barcodeKey, isGtin } from "#contracts/goods-in/barcode"
import { readScan } from "#contracts/goods-in/scan"

const PAUSE_MS = 120
/** About a second. Any fewer, and a shaking hand would count one pack twice. */
const FRAMES_OUT_OF_VIEW = 8

const NEEDS_HTTPS =
  "Browsers give the camera only to an https address. Open the shop at one, use a scanner, or type the code."
const NO_CAMERA = "No camera was found. Use a scanner, or type the code."
const NO_READER =
  "The barcode reader could not be loaded. Check your connection and reload the page."
const STOPPED = "The camera has stopped. Turn it on again."
const REFUSALS: Record<string, string> = {
  NotAllowedError:
    "The camera was refused. Allow it for this site in your browser's settings, or type the code.",
  NotFoundError: NO_CAMERA,
  NotReadableError: "The camera is busy. Close any other app that is using it, and try again.",
}

async function openCamera(): Promise<MediaStream> {
  if (!window.isSecureContext) throw new Error(NEEDS_HTTPS)
  if (!navigator.mediaDevices) throw new Error(NO_CAMERA)
  // The default, 640 across, is too coarse for the bars of a long case code.
  const video = { facingMode: "environment", width: 1280, height: 720 }
  return navigator.mediaDevices.getUserMedia({ video }).catch(({ name, message }: Error) => {
    throw new Error(REFUSALS[name] ?? `The camera could not be started: ${message}`)
  })
}

/** A pack often shows several codes at once: its own, one that adds a date, and a web address. */
function worth(text: string): number {
  const scan = readScan(text, londonClock(new Date()).day)
  if ("fault" in scan) return 0
  if (isGtin(scan.code)) return scan.date || scan.batch ? 4 : 3
  return /^https?:/i.test(text) ? -1 : 1
}

/** The same for each of the codes on one pack. */
function productOf(text: string): string {
  const scan = readScan(text, londonClock(new Date()).day)
  return "code" in scan && scan.code ? barcodeKey(scan.code) : text
}

/** Shows the camera in `video` until `signal`, and gives each pack's code as it comes into view. */
export async function readCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onScan: (text: string) => void,
): Promise<void> {
  const stream = await openCamera()
  const stop = (): void => stream.getTracks().forEach((track) => track.stop())
  signal.addEventListener("abort", stop)
  try {
    if (signal.aborted) return
    video.srcObject = stream
    const detector = await import("./detector")
      .then(({ openDetector }) => openDetector())
      .catch((cause: unknown) => {
        throw new Error(NO_READER, { cause })
      })
    const lastSeen = new Map<string, number>()
    for (let frame = 0; !signal.aborted; frame++) {
      if (!stream.active) throw new Error(STOPPED)
      const seen = video.readyState >= video.HAVE_CURRENT_DATA ? await detector.detect(video) : []
      const codes = seen.map(({ rawValue }) => rawValue).sort((a, b) => worth(b) - worth(a))
      const [best] = codes
      const isNew =
        best && frame - (lastSeen.get(productOf(best)) ?? -Infinity) > FRAMES_OUT_OF_VIEW
      for (const code of codes) lastSeen.set(productOf(code), frame)
      if (isNew && worth(best) >= 0 && !signal.aborted) onScan(best)
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    }
  } finally {
    stop()
  }
}
