import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react"
import { type Location, NavigationType, useLocation, useNavigationType } from "react-router"
import { catchFallingFocus, focusOn, focusPage } from "~/lib/focus"

type Place = Location<{ turnsPage?: boolean } | null>

// Not state, because the layout is made afresh around an error page.
let previous: Place | undefined
/** The link by which each page of the history was left. A page can show one product twice. */
const leftBy = new Map<string, { href: string | null; index: number }>()

function linksTo(href: string | null): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("main a")].filter(
    (link) => link.getAttribute("href") === href && link.tabIndex === 0,
  )
}

function noteLink({ target }: Event): void {
  const link = (target as Element).closest<HTMLElement>("main a")
  if (!previous || !link) return
  const href = link.getAttribute("href")
  leftBy.set(previous.key, { href, index: linksTo(href).indexOf(link) })
}

function focusWhereLeft({ key }: Place): boolean {
  const left = leftBy.get(key)
  if (!left) return false
  const links = linksTo(left.href)
  return [links[left.index], ...links].some(focusOn)
}

function focusAnchor({ hash }: Place): boolean {
  return focusOn(document.getElementById(hash.slice(1)))
}

/**
 * Moves the focus to each new page, as loading a document would, and keeps it from falling to the
 * body. Put it before the page, whose own `autoFocus` then wins.
 */
export function FocusKeeper(): ReactNode {
  const place = useLocation() as Place
  const wentBack = useNavigationType() === NavigationType.Pop
  const announcer = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const from = previous
    previous = place
    if (!from || from.key === place.key) return
    if (from.pathname !== place.pathname || place.state?.turnsPage) {
      // A form that keeps its scroll position keeps it through a redirect too, as to signing in.
      if (!wentBack && !place.hash && from.pathname !== place.pathname) scrollTo(0, 0)
      const isPastHeading = (wentBack && focusWhereLeft(place)) || focusAnchor(place)
      // A focused heading is read out, and so announces the page itself.
      const news = isPastHeading || !focusPage() ? document.title : ""
      announcer.current?.replaceChildren(news)
    } else if (document.activeElement?.matches("a")) focusAnchor(place)
  }, [place, wentBack])
  useEffect(() => {
    const watching = new AbortController()
    addEventListener("click", noteLink, { capture: true, signal: watching.signal })
    catchFallingFocus(watching.signal)
    return () => watching.abort()
  }, [])
  return <div ref={announcer} aria-live="polite" className="sr-only" />
}
