import { shelvesOf } from "#contracts/catalogue/guess-temperature"
import { readCategoryNames } from "#medusa/tables/category-rows"
import { mirror } from "#platform/mirrors"
import { restrictedAisleOf } from "./rules/guess-restriction"
import type { RestrictedAisles } from "./rules/restriction-clues"

/** Of hidden categories too, so that hiding one does not change how its products travel. */
export const categoryShelves = mirror(["shop"], async (container) =>
  shelvesOf(await readCategoryNames(container)),
)

export const restrictedAisles = mirror(["shop"], async (container): Promise<RestrictedAisles> =>
  Object.fromEntries(
    (await readCategoryNames(container)).map(({ id, fullName }) => [
      id,
      restrictedAisleOf(fullName.split(" › ")),
    ]),
  ),
)
