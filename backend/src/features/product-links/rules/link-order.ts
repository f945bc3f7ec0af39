import type { LinkChange } from "#contracts/product-links/link"

/** A change that is already made, or cannot be, leaves the list as it is. */
export function applyLinkChange(ids: string[], { id, change }: Omit<LinkChange, "kind">): string[] {
  const place = ids.indexOf(id)
  if (place < 0) return change === "link" ? [...ids, id] : ids
  if (change === "link") return ids
  const others = ids.toSpliced(place, 1)
  if (change === "unlink") return others
  return others.toSpliced(Math.max(place + (change === "up" ? -1 : 1), 0), 0, id)
}
