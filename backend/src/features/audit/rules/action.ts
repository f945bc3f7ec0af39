export interface Target {
  /** The first part of the path after /admin, such as `products`. */
  resource: string
  recordId: string | null
  /** The parts after the record, such as `variants` and a variant's id. */
  rest: string[]
}

function isWord(part: string): boolean {
  return /^[a-z]+(-[a-z]+)*$/i.test(part)
}

export function singular(word: string): string {
  return word
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/(?<=ss|ch)es$|(?<![su])s$/, "")
    .replace(/\W/g, "_")
}

/** `namesRecords` tells which resources have plain words for ids. */
export function targetOf(parts: string[], namesRecords: (resource: string) => boolean): Target {
  const [first = "", second, ...rest] = parts
  const resource = first.toLowerCase()
  return second && (!isWord(second) || namesRecords(resource))
    ? { resource, recordId: second, rest }
    : { resource, recordId: null, rest: parts.slice(1) }
}

/** POST /products is `create_product`, and POST /orders/{id}/cancel is `cancel_order`. */
export function actionOf(method: string, { recordId, rest }: Target, noun: string): string {
  const nouns = [noun, ...rest.filter(isWord).map(singular)]
  const last = rest.at(-1)
  if (method === "DELETE") return ["delete", ...nouns].join("_")
  if (last ? !isWord(last) : recordId) return ["update", ...nouns].join("_")
  if (!last || /[^su]s$/i.test(last)) return ["create", ...nouns].join("_")
  return [nouns.at(-1), ...nouns.slice(0, -1)].join("_")
}
