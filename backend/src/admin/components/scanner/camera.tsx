import { type ReactElement, useEffect, useRef } from "react"
import { useLatest } from "../../lib/use-latest"
import { readCamera } from "./read-camera"

interface CameraProps {
  onScan: (text: string) => void
  /** In words fit to show. */
  onFailure: (message: string) => void
}

/** Reads one code and then lets the camera go. Mount it afresh for the next. */
export function Camera(props: CameraProps): ReactElement {
  const video = useRef<HTMLVideoElement>(null)
  const latest = useLatest(props)
  useEffect(() => {
    if (!video.current) return
    const closing = new AbortController()
    readCamera(video.current, closing.signal).then(
      (text) => {
        if (text === null) return
        navigator.vibrate?.(50)
        latest.current.onScan(text)
      },
      ({ message }: Error) => closing.signal.aborted || latest.current.onFailure(message),
    )
    return () => closing.abort()
  }, [latest])

  return (
    <div className="bg-black relative overflow-clip rounded-lg">
      <video
        ref={video}
        autoPlay
        muted
        playsInline
        aria-label="What the camera sees"
        className="aspect-[4/3] max-h-72 w-full object-cover"
      />
      <p
        role="status"
        className="txt-compact-small bg-black/70 absolute inset-x-0 bottom-0 py-1.5 text-center text-white"
      >
        Hold the whole barcode in view
      </p>
    </div>
  )
}
