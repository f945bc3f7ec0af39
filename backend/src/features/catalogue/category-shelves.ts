import { shelvesOf } from "#contracts/catalogue/guess-temperature"
import { readCategoryRows } from "#medusa/tables/category-rows"
import { mirror } from "#platform/mirrors"

/** Of hidden categories too, so that hiding one does not change how its products travel. */
export const categoryShelves = mirror(["shop"], async (container) =>
  shelvesOf(await readCategoryRows(container)),
)
