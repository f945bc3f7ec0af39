import { editCategory } from "#features/catalogue"
import { handle } from "#platform/handle"

export const POST = handle("POST /admin/shop-categories/:id", async (req) => {
  const { id } = req.params
  await editCategory(req.scope, id, req.body)
  return { id }
})
