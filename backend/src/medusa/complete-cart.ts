import { asValue } from "@medusajs/framework/awilix"
import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { completeCartWorkflow } from "@medusajs/medusa/core-flows"

/**
 * Medusa's own workflow, but the caller counts the promo codes. After a crash, nothing would tell
 * whether the workflow had counted them, or had given them back.
 */
export async function completeCart(container: MedusaContainer, cartId: string): Promise<string> {
  const skip = { value: () => Promise.resolve(), writable: true }
  const promotions: unknown = Object.create(container.resolve(Modules.PROMOTION), {
    registerUsage: skip,
    revertUsage: skip,
  })
  const scope = container.createScope() as MedusaContainer
  scope.register(Modules.PROMOTION, asValue(promotions))
  const { result } = await completeCartWorkflow(scope).run({ input: { id: cartId } })
  return result.id
}
