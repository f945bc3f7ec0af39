import { readMultiBuys } from "#medusa/tables/promotions"
import { mirror } from "#platform/mirrors"

export const multiBuys = mirror(["shop"], readMultiBuys)
