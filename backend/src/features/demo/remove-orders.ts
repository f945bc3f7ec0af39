import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { deleteSeededOrders } from "#features/orders"
import { deleteParcelsAndPayments, markedIds } from "#medusa/tables/demo-records"

/** Only the seeded ones. An order that somebody placed stays, even if no real money paid for it. */
export async function removeDemoOrders(container: MedusaContainer): Promise<void> {
  const ids = await markedIds(container, "order")
  await deleteSeededOrders(container)
  await deleteParcelsAndPayments(container, ids)
  if (ids.length > 0) await container.resolve(Modules.ORDER).deleteOrders(ids)

  await container.resolve(Modules.CUSTOMER).deleteCustomers(await markedIds(container, "customer"))
}
