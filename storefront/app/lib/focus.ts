/** Focuses anything that is drawn, control or not, and leaves the page where it is. */
export function focusOn(element: EventTarget | null | undefined): boolean {
  if (!(element instanceof HTMLElement)) return false
  if (element.tabIndex < 0) element.tabIndex = -1
  element.focus({ preventScroll: true })
  return document.activeElement === element
}

/** False if the page has no heading, so that its main part had to do. */
export function focusPage(): boolean {
  if (focusOn(document.querySelector("main h1"))) return true
  focusOn(document.querySelector("main"))
  return false
}

/** Where an element stands in each of its ancestors, from the nearest out. */
function trailOf(element: Element): [parent: Element, index: number][] {
  const parent = element.parentElement
  return parent ? [[parent, [...parent.children].indexOf(element)], ...trailOf(parent)] : []
}

/**
 * When the focused control goes, what took its place gets the focus, or else what stood before it.
 * One that was disabled while its form was sent gets it back.
 */
export function catchFallingFocus(signal: AbortSignal): void {
  let focused: Element | undefined
  let before: EventTarget | null = null
  let trail: ReturnType<typeof trailOf> = []
  const remember = ({ target, relatedTarget }: FocusEvent): void => {
    focused = target as Element
    before = relatedTarget
    trail = trailOf(focused)
  }
  const rescue = (changes: MutationRecord[]): void => {
    if (!focused || document.activeElement !== document.body) return
    if (focused.isConnected) {
      if (changes.some(({ target, attributeName }) => attributeName && target === focused))
        focusOn(focused)
      return
    }
    const neighbours = trail
      .filter(([parent]) => parent.isConnected && parent.closest("main > *, header, footer"))
      .flatMap(([{ children }, index]) => [children[index], children[index - 1]])
    // A message that floats over the page has no neighbours.
    if (![...neighbours, before].some(focusOn)) focusPage()
  }
  // A frame later, so that a part that knows a better place goes first.
  const observer = new MutationObserver((changes) => requestAnimationFrame(() => rescue(changes)))
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] })
  addEventListener("focusin", remember, { signal })
  signal.addEventListener("abort", () => observer.disconnect())
}
