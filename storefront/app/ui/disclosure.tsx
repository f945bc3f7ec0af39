import clsx from "clsx"
import { type ReactNode, useEffect, useRef, useState } from "react"

interface DisclosureProps {
  label?: string
  button: ReactNode
  buttonClassName: string
  className?: string
  /** Darkens the page beneath the header while open. */
  dims?: boolean
  opensOnHover?: boolean
  children: (open: boolean) => ReactNode
}

// Long enough that a pointer passing over, or cutting a corner, does not count.
const HOVER_MS = 150

/** A header menu. It is a <details>, so it opens by keyboard and without scripts. */
export function Disclosure({
  label,
  button,
  buttonClassName,
  className,
  dims,
  opensOnHover,
  children,
}: DisclosureProps): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null)
  const [open, setOpen] = useState(false)

  useEffect(() => {
    const details = ref.current
    if (!details) return
    const listening = new AbortController()
    const { signal } = listening
    const isOutside = (target: EventTarget | null): boolean =>
      target instanceof Node && !details.contains(target)
    let timer: ReturnType<typeof setTimeout> | undefined
    let hovered = false
    const show = (shown: boolean, byHover = false): void => {
      clearTimeout(timer)
      hovered = byHover && !details.open
      details.open = shown
    }
    const onClick = (event: MouseEvent): void => {
      const target = event.target as Element
      if (!event.composedPath().includes(details) || target.closest("a, [data-closes]"))
        return show(false)
      clearTimeout(timer)
      // The click that was meant to open a menu must not close it because hovering got there first.
      if (hovered && target.closest("summary")) event.preventDefault()
      hovered = false
    }
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape" || !details.open) return
      show(false)
      details.querySelector("summary")?.focus()
    }
    const onHover = ({ pointerType, target }: PointerEvent): void => {
      if (pointerType !== "mouse") return
      const over = !isOutside(target) && !(target as Element).matches("[data-closes]")
      clearTimeout(timer)
      if (over !== details.open) timer = setTimeout(() => show(over, true), HOVER_MS)
    }
    document.addEventListener("click", onClick, { signal })
    document.addEventListener("keydown", onKeyDown, { signal })
    details.addEventListener("focusout", (event) => isOutside(event.relatedTarget) && show(false), {
      signal,
    })
    if (opensOnHover) document.addEventListener("pointermove", onHover, { signal })
    details.addEventListener("toggle", () => setOpen(details.open), { signal })
    // It may have been opened before scripts arrived.
    details.dispatchEvent(new Event("toggle"))
    return () => listening.abort()
  }, [opensOnHover])

  return (
    <details ref={ref} className={clsx("group", className)} suppressHydrationWarning>
      <summary aria-label={label} className={clsx("list-none", buttonClassName)}>
        {button}
      </summary>
      {dims && <div data-closes className="absolute inset-x-0 top-full h-dvh bg-ink/60" />}
      {children(open)}
    </details>
  )
}
