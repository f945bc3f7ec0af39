/**
 * Plain data as one string. React Router's own encoding of a page of products takes a sixth of the
 * server's time for that page.
 */
export interface Packed<Value> {
  json: string
  /** Never set: it only carries the type. */
  holds?: Value
}

const opened = new WeakMap<object, unknown>()

export function pack<Value>(value: Value): Packed<Value> {
  const packed = { json: JSON.stringify(value) }
  opened.set(packed, value)
  return packed
}

/** Gives the same object each time, as a loader's data would be. */
export function unpack<Value>(packed: Packed<Value>): Value {
  if (!opened.has(packed)) opened.set(packed, JSON.parse(packed.json))
  return opened.get(packed) as Value
}
