import { useEffect } from "react"
import { SEPARATOR } from "#contracts/goods-in/gs1"
import { useLatest } from "../../lib/use-latest"

// Bluetooth scanners leave up to about 50 ms between keys. Nobody types six and Enter at this rate.
const LONGEST_GAP_MS = 80
const SHORTEST_CODE = 6

interface Burst {
  text: string
  lastAt: number
  /** Puts the box that had the focus back as it was. */
  undo: () => void
}

function characterOf({ key, code, ctrlKey, altKey, metaKey }: KeyboardEvent): string | null {
  if (ctrlKey && !altKey) return key === "]" || code === "BracketRight" ? SEPARATOR : null
  return key.length === 1 && !metaKey && altKey === ctrlKey ? key : null
}

function undoFor(box: EventTarget | null): () => void {
  if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return () => {}
  const { value } = box
  return () => {
    // React ignores a change made through the element's own setter, which it watches.
    Reflect.set(Object.getPrototypeOf(box) as object, "value", value, box)
    box.dispatchEvent(new Event("input", { bubbles: true }))
  }
}

/**
 * Hears a scanner that acts as a keyboard, wherever the focus is. Its first keys cannot be told from
 * a person's, so they are let into the box and taken out again when its Enter or Tab comes.
 */
export function useWedge(onScan: (text: string) => void): void {
  const latest = useLatest(onScan)
  useEffect(() => {
    let burst: Burst | null = null
    function hear(event: KeyboardEvent): void {
      if (event.repeat || event.isComposing || !event.key) return
      if (burst && event.timeStamp - burst.lastAt > LONGEST_GAP_MS) burst = null
      const character = characterOf(event)
      if (character !== null) {
        burst ??= { text: "", lastAt: 0, undo: undoFor(event.target) }
        burst.text += character
        burst.lastAt = event.timeStamp
        // Medusa takes "G" and then "O" as a wish to go to Orders, and a space presses a button.
        if (burst.text.length > 1) event.stopPropagation()
        const wouldPress = character === " " && event.target instanceof HTMLButtonElement
        if (character === SEPARATOR || (wouldPress && burst.text.length > 1)) event.preventDefault()
      } else if (burst && ["Enter", "Tab"].includes(event.key)) {
        const { text, undo } = burst
        burst = null
        if (text.length < SHORTEST_CODE) return
        event.preventDefault()
        event.stopPropagation()
        undo()
        latest.current(text)
      }
    }
    window.addEventListener("keydown", hear, true)
    return () => window.removeEventListener("keydown", hear, true)
  }, [latest])
}
