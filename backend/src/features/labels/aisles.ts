import { readCategories } from "#medusa/categories"
import { mirror } from "#platform/mirrors"
import { aislesOf } from "./rules/aisles"

/** Of hidden categories too, so that hiding one does not change what its products are. */
export const aisles = mirror(["shop"], async (container) =>
  aislesOf(await readCategories(container)),
)
