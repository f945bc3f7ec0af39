import { productPath } from "~/lib/paths"

export function reviewsPath(slug: string, page = 1): string {
  return `${productPath(slug)}${page > 1 ? `?reviews=${page}` : ""}#reviews`
}
