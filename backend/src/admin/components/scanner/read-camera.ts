import { londonClock } from "#contracts/common/dates"
import { isGtin } from "#contracts/goods-in/barcode"
import { readScan } from "#contracts/goods-in/scan"

const PAUSE_MS = 120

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

/** Shows the camera in `video` until it sees a code, and gives that. Null if `signal` comes first. */
export async function readCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
): Promise<string | null> {
  const stream = await openCamera()
  const stop = (): void => stream.getTracks().forEach((track) => track.stop())
  signal.addEventListener("abort", stop)
  try {
    if (signal.aborted) return null
    video.srcObject = stream
    const detector = await import("./detector")
      .then(({ openDetector }) => openDetector())
      .catch((cause: unknown) => {
        throw new Error(NO_READER, { cause })
      })
    while (!signal.aborted) {
      if (!stream.active) throw new Error(STOPPED)
      const seen = video.readyState >= video.HAVE_CURRENT_DATA ? await detector.detect(video) : []
      const [best] = seen.map(({ rawValue }) => rawValue).sort((a, b) => worth(b) - worth(a))
      if (best && worth(best) >= 0 && !signal.aborted) return best
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    }
    return null
  } finally {
    stop()
  }
}
