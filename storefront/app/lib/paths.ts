import type { ProductCard } from "#contracts/catalogue/product"

export function productPath(slug: string): string {
  return `/product/${encodeURIComponent(slug)}`
}

export function packPath(slug: string, packId: string): string {
  return withQuery(productPath(slug), new URLSearchParams({ size: packId }))
}

/** Opens the product at the pack that its card shows. */
export function cardPath({
  slug,
  pack,
  linksToPack,
}: Pick<ProductCard, "slug" | "pack" | "linksToPack">): string {
  return linksToPack ? packPath(slug, pack.id) : productPath(slug)
}

export function listingPath(slug: string): string {
  return `/products/${slug}`
}

export function searchPath(words: string): string {
  return withQuery("/search", new URLSearchParams({ q: words }))
}

export function withQuery(path: string, params: URLSearchParams): string {
  const query = params.toString()
  return query ? `${path}?${query}` : path
}

const HERE = "http://shop.invalid"

/** The path if it stays on this site, and otherwise the home page. */
export function localPath(path: string | null | undefined): string {
  if (!path?.startsWith("/") || !URL.canParse(path, HERE)) return "/"
  const { origin, pathname, search, hash } = new URL(path, HERE)
  return origin === HERE && !pathname.startsWith("//") ? pathname + search + hash : "/"
}

export function loginPath(next: string, page = "/login"): string {
  return next === "/" ? page : withQuery(page, new URLSearchParams({ next }))
}

export function allergensPath(next: string): string {
  return withQuery("/allergens", new URLSearchParams({ next }))
}

/** The page that a request is for, also when it asks only for that page's data. */
export function pagePathOf(request: Request): string {
  const { pathname, searchParams } = new URL(request.url)
  searchParams.delete("_routes")
  return withQuery(pathname.replace(/(_root)?\.data$/, ""), searchParams)
}

/** Whether the page is the one that a link leads to, or lies beneath it. */
export function isWithin(pathname: string, to: string): boolean {
  const path = to.replace(/\/?([?#].*)?$/, "/").toLowerCase()
  return path === "/" ? pathname === path : `${pathname}/`.toLowerCase().startsWith(path)
}
