/** Workflows throw plain objects, which `String` would show as [object Object]. */
export function describeError(error: unknown): string {
  return typeof error === "object" && error && "message" in error
    ? String(error.message)
    : String(error)
}
