import type { MedusaContainer } from "@medusajs/framework/types"
import { isRoman } from "#contracts/checkout/details"
import type { LabelEdit } from "#contracts/couriers/routes"
import { type Asker, changeRealOrder, correctAddress, correctRomanName } from "#features/orders"
import { invalid, wrongField } from "#platform/refusal"
import { noteParcels } from "./consignments"
import { countUnits, whyNoCourier } from "./rules/plan-labels"

/** The name and the address are corrected on the order itself. */
export async function editLabel(
  container: MedusaContainer,
  orderId: string,
  { weights, size, ...texts }: LabelEdit,
  { authorId }: Asker,
): Promise<void> {
  const foreign = Object.entries(texts).find(([, text]) => !isRoman(text))
  if (foreign) throw wrongField(foreign[0], "Please use Roman letters, for the courier's label")
  const { romanName, ...address } = texts
  await changeRealOrder(container, orderId, { authorId }, async (order) => {
    const obstacle = countUnits(order) === 0 ? "It has nothing left to send." : whyNoCourier(order)
    if (obstacle) throw invalid(`This order needs no label. ${obstacle}`)
    if (Object.keys(address).length > 0)
      correctAddress(order, { ...order.head.contact, ...address })
    if (romanName !== undefined) correctRomanName(order, romanName)
    await noteParcels(container, order, { weights, size })
  })
}
