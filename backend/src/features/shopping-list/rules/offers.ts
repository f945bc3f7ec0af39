import type { Pack } from "#contracts/catalogue/product"
import type { AllergenProfile } from "#contracts/labels/allergen-profile"
import type { ListedEntry } from "#features/catalogue"
import { isShown, suits } from "#features/labels"
import type { Habit } from "#features/usuals"
import { type Vessel, vesselIn } from "./vessels"

export interface Offer {
  entry: ListedEntry
  pack: Pack
  /** The line asks for this pack, or for no pack in particular. */
  asked: boolean
  /** How many of the shopper's orders held it. */
  orders: number
  suitable: boolean
}

export interface Shopper {
  habits: Map<string, Habit>
  profile: AllergenProfile
}

/**
 * Every pack that the shopper may be shown, in stock or not. What suits their allergens comes first,
 * then what they asked for, then what they usually buy, then one pack of each product,
 * and then those products' other packs.
 */
export function offersOf(
  entries: ListedEntry[],
  { habits, profile }: Shopper,
  vessel: Vessel | null = null,
): Offer[] {
  const inVessel = ({ entry, pack }: Offer): number =>
    Number(!vessel || (vesselIn(`${entry.card.name} ${pack.size}`) ?? vessel) === vessel)
  const isOwn = ({ entry, pack }: Offer): number => Number(pack.id === entry.card.pack.id)
  const usual = ({ asked, orders }: Offer): number => (asked ? orders : 0)
  return entries
    .filter(({ record }) => isShown(record.label, profile))
    .flatMap((entry) =>
      entry.packs.map((pack) => ({
        entry,
        pack,
        asked: entry.askedPacks?.some(({ id }) => id === pack.id) ?? true,
        orders: habits.get(pack.id)?.orders ?? 0,
        suitable: suits(entry.record.label, profile.avoid),
      })),
    )
    .sort(
      (a, b) =>
        Number(b.suitable) - Number(a.suitable) ||
        Number(b.asked) - Number(a.asked) ||
        inVessel(b) - inVessel(a) ||
        usual(b) - usual(a) ||
        isOwn(b) - isOwn(a),
    )
}
