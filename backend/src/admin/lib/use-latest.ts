import { type MutableRefObject, useLayoutEffect, useRef } from "react"

/** For an effect that must see the newest value without being started again by it. */
export function useLatest<Value>(value: Value): MutableRefObject<Value> {
  const latest = useRef(value)
  useLayoutEffect(() => {
    latest.current = value
  })
  return latest
}
