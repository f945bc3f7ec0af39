import type { AllergenProfile } from "#contracts/labels/allergen-profile"
import type { Aisle, LeadingUsuals, Regular, Usual, UsualsPage } from "#contracts/usuals/usual"
import { cardShowing, type CatalogueIndex, categoriesOf, type PackEntry } from "#features/catalogue"
import { hiddenNote, isShown, suits } from "#features/labels"
import type { Habit } from "./habits"

const MOST_USUALS = 200
const ON_HOME_PAGE = 6
const NO_AISLE = "Everything else"

type OnSale = Habit & PackEntry

function stillSold(index: CatalogueIndex, habits: Habit[], { avoid }: AllergenProfile): OnSale[] {
  return habits
    .flatMap((habit) => {
      const found = index.pack(habit.packId)
      if (!found) return []
      const canBeAdded = found.pack.stock !== 0 && suits(found.entry.record.label, avoid)
      return { ...habit, ...found, regular: habit.regular && canBeAdded }
    })
    .slice(0, MOST_USUALS)
}

function toUsual({ entry, pack, orders, quantity, regular }: OnSale): Usual {
  return { ...cardShowing(entry, pack), orders, quantity, regular }
}

function regularsOf(sold: OnSale[]): Regular[] {
  return sold.flatMap(({ regular, packId, quantity }) => (regular ? { packId, quantity } : []))
}

/** Each aisle stands where its most bought product would. */
export function usualsPage(
  index: CatalogueIndex,
  habits: Habit[],
  profile: AllergenProfile,
): UsualsPage {
  const sold = stillSold(index, habits, profile)
  const shown = sold.filter(({ entry }) => isShown(entry.record.label, profile))
  const aisles = new Map<string, Aisle>()
  for (const bought of shown) {
    const name = categoriesOf(index, bought.entry)[0]?.path[0]?.name ?? NO_AISLE
    const aisle = aisles.get(name) ?? { name, usuals: [] }
    aisle.usuals.push(toUsual(bought))
    aisles.set(name, aisle)
  }
  return {
    aisles: [...aisles.values()],
    regulars: regularsOf(sold),
    hiddenNote: hiddenNote(sold.length - shown.length),
  }
}

export function leadingUsuals(
  index: CatalogueIndex,
  habits: Habit[],
  profile: AllergenProfile,
): LeadingUsuals {
  const sold = stillSold(index, habits, profile)
  return {
    first: sold
      .filter(({ entry, pack }) => pack.stock !== 0 && isShown(entry.record.label, profile))
      .slice(0, ON_HOME_PAGE)
      .map(toUsual),
    regulars: regularsOf(sold),
  }
}
