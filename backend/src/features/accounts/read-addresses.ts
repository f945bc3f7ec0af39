import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { SavedAddress } from "#contracts/accounts/account"
import { fromMedusaAddress } from "#medusa/rules/address"

/** The default comes first. */
export async function readAddresses(
  container: MedusaContainer,
  accountId: string,
): Promise<SavedAddress[]> {
  const book = await container
    .resolve(Modules.CUSTOMER)
    .listCustomerAddresses(
      { customer_id: accountId },
      { order: { is_default_shipping: "DESC", id: "ASC" } },
    )
  return book.map((address, place) => ({
    id: address.id,
    ...fromMedusaAddress(address),
    isDefault: place === 0,
  }))
}
