import { type RefObject, useEffect, useState } from "react"

interface Combobox {
  open: boolean
  /** The highlighted option, or -1 while the caret is in charge. */
  active: number
}

/**
 * Gives an input the keys and attributes of a combobox over the list with `listId`, whose options
 * are `${listId}-0` onwards. It attaches from outside so that its code can arrive after the input.
 */
export function useCombobox(
  input: RefObject<HTMLInputElement | null>,
  listId: string,
  count: number,
): Combobox {
  const [state, setState] = useState<Combobox>(() => ({
    open: document.activeElement?.matches("[role=combobox]") ?? false,
    active: -1,
  }))
  const open = state.open && count > 0
  const active = open && state.active < count ? state.active : -1

  useEffect(() => {
    const box = input.current
    if (!box) return
    const listening = new AbortController()
    const { signal } = listening
    const option = document.getElementById(`${listId}-${active}`)
    box.setAttribute("aria-expanded", String(open))
    box.setAttribute("aria-controls", listId)
    box.setAttribute("aria-activedescendant", option?.id ?? "")
    option?.scrollIntoView({ block: "nearest" })

    const show = (shown: boolean) => (): void => setState({ open: shown, active: -1 })
    const onKeyDown = (event: KeyboardEvent): void => {
      // While Chinese, Japanese or Korean is being composed, these keys pick its characters.
      if (event.isComposing) return
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
      if (step) setState({ open: true, active: ((active + step + count + 2) % (count + 1)) - 1 })
      else if (event.key === "Escape" && open) show(false)()
      else if (event.key === "Enter" && option) option.click()
      else return
      event.preventDefault()
    }
    box.addEventListener("keydown", onKeyDown, { signal })
    for (const name of ["focus", "input"]) box.addEventListener(name, show(true), { signal })
    box.addEventListener("blur", show(false), { signal })
    box.form?.addEventListener("submit", show(false), { signal })
    return () => listening.abort()
  }, [input, listId, count, open, active])

  return { open, active }
}
