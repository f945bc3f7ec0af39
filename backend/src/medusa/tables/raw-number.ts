/** The two columns in which Medusa keeps a number: the number, and its `raw_` twin. */
export function withRaw(value: string): string {
  return `${value}, jsonb_build_object('value', trim_scale(cast(${value} as numeric))::text, 'precision', 20)`
}
