import { allergensPath, loginPath, withQuery } from "~/lib/paths"

export type Exit = "cart" | "substitutes" | "login" | "allergens"

/** Where a way out of the checkout leads, with a code that is typed but not applied. Any other leads back. */
export function exitPath(exit: string, code = ""): string {
  const typed = new URLSearchParams(code.trim() ? { code } : {})
  if (exit === "cart") return withQuery("/cart", typed)
  if (exit === "substitutes") return `${withQuery("/cart", typed)}#substitutes`
  const back = withQuery("/checkout", typed)
  if (exit === "login") return loginPath(back)
  return exit === "allergens" ? allergensPath(back) : back
}
