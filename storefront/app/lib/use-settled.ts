import { useEffect, useState } from "react"

/** The value, once it has stayed the same for a while. */
export function useSettled<Value>(value: Value, milliseconds: number): Value {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds)
    return () => clearTimeout(timer)
  }, [value, milliseconds])
  return settled
}

// Most waits are shorter than this, and a placeholder that flashes is worse than none.
const NOTICEABLE_MS = 250

export function useNoticeableWait(waiting: boolean): boolean {
  return useSettled(waiting, NOTICEABLE_MS) && waiting
}
