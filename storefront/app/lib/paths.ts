export function productPath(slug: string): string {
  return `/product/${encodeURIComponent(slug)}`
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
