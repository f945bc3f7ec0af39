import type { ReactElement } from "react"
import { renderToStaticMarkup } from "react-dom/server"

/** React escapes every value, so whatever a shopper or the owner typed stays text. */
export function renderHtml(page: ReactElement): string {
  return `<!DOCTYPE html>${renderToStaticMarkup(page)}`
}
