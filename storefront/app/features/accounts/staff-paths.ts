const SCREENS: [RegExp, string][] = [
  [/^\/admin$/, "/app/dashboard"],
  [/^\/admin\/live-cooking$/, "/app/live-sessions"],
  [/^\/admin\/(?:add-product|add-new-product|product\/add)$/, "/app/product-form"],
  [/^\/admin\/(?:edit-product|product\/edit)\/([^/\\]+)$/, "/app/product-form/$1"],
]

/** The dashboard's screen for an address under /admin. Null for the rest, which are Medusa's API. */
export function dashboardPathOf(path: string): string | null {
  const trimmed = path.replace(/\/$/, "")
  const screen = SCREENS.find(([pattern]) => pattern.test(trimmed))
  return screen ? encodeURI(trimmed.replace(...screen).toWellFormed()) : null
}
