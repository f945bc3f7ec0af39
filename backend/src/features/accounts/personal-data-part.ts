import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import type { ErasableCustomer } from "#medusa/tables/customer-erasure"

/** One feature's share of "download my data" and of erasing a customer. List it in personal-data.ts. */
export interface PersonalDataPart {
  /** Its key in the download. */
  name: string
  read: (container: MedusaContainer, shopper: SignedIn) => Promise<unknown>
  /** Must be safe to run again. Leave it out for rows that cascade from `shopper_account`. */
  erase?: (container: MedusaContainer, customer: ErasableCustomer) => Promise<unknown>
}
