export const MAX_QUERY_PARAMETERS = 1000
const MAX_QUERY_INDEX = 1000
const MAX_PATH_STEPS = 12
const MAX_BODY_DEPTH = 20

const LISTS_OF_PATHS = ["fields", "order"]

/** Medusa walks a path by plain lookups, so a step like these leads out into every object's prototype. */
function isInherited(step: string): boolean {
  return step === "prototype" || step in Object.prototype
}

function pathFault(path: string): string | null {
  const steps = path.split(/[.[\]]/).flatMap((step) => step.replace(/^[\s*+-]+/, "").trim() || [])
  if (steps.length > MAX_PATH_STEPS)
    return `A field's path can have ${MAX_PATH_STEPS} steps at most`
  const inherited = steps.find(isInherited)
  return inherited ? `"${inherited}" cannot be part of a field's name` : null
}

/** Why a query must be refused, or null. Its names are as written, with their brackets. */
export function queryFault(query: Record<string, unknown>): string | null {
  let places = 0
  for (const [name, value] of Object.entries(query)) {
    const indexes = [...name.matchAll(/\[(\d+)\]/g)].map(([, index]) => Number(index))
    if (indexes.some((index) => index > MAX_QUERY_INDEX))
      return `A list in a query can have an index of ${MAX_QUERY_INDEX} at most`
    // An index costs a walk over the places before it. This allows one whole list, and no more.
    places += indexes.reduce((total, index) => total + index, 0)
    if (places > MAX_QUERY_INDEX ** 2) return "The lists in this query are too long"
    const paths = LISTS_OF_PATHS.includes(name.split("[")[0] ?? "") ? String(value).split(",") : []
    const fault = [name, ...paths].map(pathFault).find(Boolean)
    if (fault) return fault
  }
  return null
}

/** Why a parsed body must be refused, or null. */
export function bodyFault(body: unknown, depth = 1): string | null {
  if (typeof body !== "object" || body === null) return null
  if (depth > MAX_BODY_DEPTH) return `A request can be nested ${MAX_BODY_DEPTH} levels deep at most`
  for (const [name, value] of Object.entries(body)) {
    // A plain word such as "constructor" may name a plain value. It is harmful only as a way in.
    const leadsOn = name === "__proto__" || name.includes(".") || typeof value === "object"
    const inherited = leadsOn && name.split(".").find(isInherited)
    const fault = inherited
      ? `"${inherited}" cannot be part of a field's name`
      : bodyFault(value, depth + 1)
    if (fault) return fault
  }
  return null
}
