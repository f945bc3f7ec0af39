import type { CreateOrderDTO, IOrderModuleService } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Transaction } from "./transaction"

/**
 * The order module's own `createOrders`, less its last step. That reads the whole order back, which
 * costs more than making it, and only the id is wanted.
 */
export async function createOrder(tx: Transaction, order: CreateOrderDTO): Promise<string> {
  const listOrders = ({ id }: { id: string[] }): Promise<{ id: string }[]> =>
    Promise.resolve(id.map((id) => ({ id })))
  const { id } = await tx.call(Modules.ORDER, (orders, context) => {
    const unread = Object.create(orders, {
      listOrders: { value: listOrders },
    }) as IOrderModuleService
    return unread.createOrders(order, context)
  })
  return id
}
