import { cuisinesPage, productIndex } from "#features/catalogue"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/cuisines", () => cuisinesPage(productIndex))
