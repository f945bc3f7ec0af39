import type { MedusaContainer } from "@medusajs/framework/types"
import { formatPence } from "#contracts/common/money"
import type { InputOf } from "#contracts/routes"
import type { PackStock } from "#contracts/stock/stock-row"
import { productIndex } from "#features/catalogue"
import { changePack, markDown } from "#features/stock"
import { catchUp } from "#platform/mirrors"
import { wrongField } from "#platform/refusal"

export async function recordMarkdown(
  container: MedusaContainer,
  packId: string,
  { batchId, pence, sellsPastDate }: InputOf<"POST /admin/stock/:id/markdowns">,
): Promise<PackStock> {
  await catchUp()
  const usual = productIndex.pack(packId)?.pack
  const usualPence = usual?.weighed?.perKgPence ?? usual?.pricePence
  if (pence !== null && usualPence === undefined)
    throw wrongField("pence", "This product is not on sale, so it cannot be marked down")
  if (pence !== null && pence >= (usualPence ?? 0))
    throw wrongField(
      "pence",
      `The price must be below the usual ${formatPence(usualPence ?? 0)}${usual?.weighed ? "/kg" : ""}`,
    )
  const pack = await changePack(container, packId, {}, (book) =>
    markDown(book, batchId, pence, sellsPastDate),
  )
  await catchUp()
  return pack
}
