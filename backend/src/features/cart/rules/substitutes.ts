import type { StoredCart, Substitutes } from "#contracts/cart/stored-cart"

export function allows(substitutes: Substitutes, packId: string): boolean {
  return substitutes === "all" || substitutes.includes(packId)
}

/** Of these packs only, so that nothing is allowed unseen for one that is added later. */
export function amongLines(substitutes: Substitutes, { lines }: StoredCart): string[] {
  return lines.map(({ packId }) => packId).filter((packId) => allows(substitutes, packId))
}

/** Each line keeps what its own cart allowed. For one in both, the guest's later choice stands, if they made any. */
export function mergeSubstitutes(saved: StoredCart, guest: StoredCart): Substitutes {
  const [before, now] = [saved.choices.substitutes, guest.choices.substitutes]
  const guestAllows = amongLines(now, guest)
  const decided = guestAllows.length > 0 ? amongLines("all", guest) : []
  const undecided = amongLines("all", saved).filter((packId) => !decided.includes(packId))
  const kept = undecided.filter((packId) => allows(before, packId))
  return now === "all" && kept.length === undecided.length ? "all" : [...kept, ...guestAllows]
}
