import { clx } from "@medusajs/ui"
import { type ReactElement, useEffect, useRef } from "react"
import { useLatest } from "../../lib/use-latest"
import { readCamera } from "./read-camera"

interface CameraProps {
  onScan: (text: string) => void
  /** In words fit to show. */
  onFailure: (message: string) => void
  /** For the picture. */
  className?: string
}

/** Reads codes while it is mounted. The same one counts again only once it has left the view. */
export function Camera(props: CameraProps): ReactElement {
  const video = useRef<HTMLVideoElement>(null)
  const latest = useLatest(props)
  useEffect(() => {
    if (!video.current) return
    const closing = new AbortController()
    readCamera(video.current, closing.signal, (text) => {
      navigator.vibrate?.(50)
      latest.current.onScan(text)
    }).catch(({ message }: Error) => closing.signal.aborted || latest.current.onFailure(message))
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
        className={clx("aspect-[4/3] max-h-72 w-full object-cover", props.className)}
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
