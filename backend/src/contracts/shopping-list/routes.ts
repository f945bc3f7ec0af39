import { z } from "zod"
import { type RouteMap, shape } from "../common/route"
import { paragraphs } from "../common/text"
import { type MatchedList, MAX_LIST_LENGTH } from "./list"

export const listSchema = z.strictObject({ text: paragraphs("A list", MAX_LIST_LENGTH) })

export const shoppingListRoutes = {
  // It changes nothing, but a list is too long for a query.
  "POST /shop/shopping-list": { input: listSchema, reply: shape<MatchedList>() },
} satisfies RouteMap
