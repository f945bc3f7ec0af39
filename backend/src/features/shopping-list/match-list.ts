import type { AllergenProfile } from "#contracts/labels/allergen-profile"
import { type MatchedList, MAX_LIST_ITEMS } from "#contracts/shopping-list/list"
import { type CatalogueIndex, takeSize } from "#features/catalogue"
import type { Habit } from "#features/usuals"
import { wrongField } from "#platform/refusal"
import { isExact, matchLine, search } from "./rules/match-line"
import { readWish, takeMarketMeasure } from "./rules/read-wish"
import { splitList } from "./rules/split-list"

function limited(lines: string[]): string[] {
  if (lines.length <= MAX_LIST_ITEMS) return lines
  throw wrongField("text", `A list can hold ${MAX_LIST_ITEMS} things. This has ${lines.length}.`)
}

export function matchList(
  text: string,
  { index, habits, profile }: { index: CatalogueIndex; habits: Habit[]; profile: AllergenProfile },
): MatchedList {
  // Counted at its fewest first, so that a list far too long costs no searches.
  limited(splitList(text, { namesThing: () => false, isOneThing: () => true }))
  const lines = limited(
    splitList(text, {
      namesThing: (line) => {
        const { rest } = takeSize(readWish(line).words)
        return index.namesThing(takeMarketMeasure(rest)?.rest ?? rest)
      },
      isOneThing: (line) => isExact(search(index, readWish(line).words)),
    }),
  )
  if (lines.length === 0) throw wrongField("text", "There is nothing to buy on this list.")
  const shopper = { habits: new Map(habits.map((habit) => [habit.packId, habit])), profile }
  const items = lines.map((line) => matchLine(index, line, shopper))
  return {
    found: items.filter((item) => "choices" in item),
    missing: items.filter((item) => "reason" in item),
  }
}
