import type { MedusaContainer } from "@medusajs/framework/types"
import { CustomerWorkflowEvents, generateEntityId, Modules } from "@medusajs/framework/utils"
import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { createCartsStep, createCustomersStep, emitEventStep } from "@medusajs/medusa/core-flows"
import type { SignedIn } from "#contracts/accounts/account"
import { currentShop } from "#features/settings"
import { type Holding, lockFor } from "#platform/locks"
import { ACCOUNTS_MODULE } from "./module"

/** Looking for an address's account and making one take turns. */
export const withEmailLock = lockFor("account")

/** Medusa keeps two names, and shoppers give one. Joined again, they read as typed. */
export function splitName(name: string): { first_name: string; last_name: string } {
  const space = name.lastIndexOf(" ")
  return space < 0
    ? { first_name: name, last_name: "" }
    : { first_name: name.slice(0, space), last_name: name.slice(space + 1) }
}

interface Records {
  account: SignedIn
  customer: {
    id: string
    email: string | null
    has_account: true
    first_name: string
    last_name: string
  }
  cart: {
    id: string
    customer_id: string
    currency_code: string
    region_id: string
    sales_channel_id: string
  }
}

const recordAccountStep = createStep(
  "record-account",
  async ({ accountId, email, verified, staffId, cartId }: SignedIn, { container }) => {
    const verified_at = verified ? new Date() : null
    await container.resolve(ACCOUNTS_MODULE).createShopperAccounts({
      id: accountId,
      email,
      verified_at,
      staff_id: staffId,
      cart_id: cartId,
    })
    return new StepResponse(accountId)
  },
)

const createAccountWorkflow = createWorkflow("create-shopper-account", (records: Records) => {
  createCustomersStep([records.customer])
  createCartsStep([records.cart])
  emitEventStep({ eventName: CustomerWorkflowEvents.CREATED, data: { id: records.customer.id } })
  return new WorkflowResponse(recordAccountStep(records.account))
})

/**
 * A crash can leave a customer with no account, who would hold the address for ever. So would
 * another account's customer, if staff have given it this address.
 */
async function freeAddress(container: MedusaContainer, email: string): Promise<void> {
  const customers = container.resolve(Modules.CUSTOMER)
  for (const { id } of await customers.listCustomers({ email, has_account: true })) {
    const [account] = await container.resolve(ACCOUNTS_MODULE).listShopperAccounts({ id })
    await (account ? customers.updateCustomers(id, { email: null }) : customers.deleteCustomers(id))
  }
}

/** For an address that has been found to have no account. */
export async function createAccount(
  container: Holding<"account">,
  {
    staffId = null,
    ...person
  }: Pick<SignedIn, "email" | "name" | "verified"> & { staffId?: string | null },
): Promise<SignedIn> {
  const { ids } = currentShop()
  const account = {
    ...person,
    staffId,
    // Read with each request, once they are signed in.
    staffRole: null,
    accountId: generateEntityId(undefined, "cus"),
    cartId: generateEntityId(undefined, "cart"),
  }
  if (!staffId) await freeAddress(container, person.email)
  await createAccountWorkflow(container).run({
    input: {
      account,
      // Medusa allows one registered customer to an address, and that place is the shopper's.
      customer: {
        id: account.accountId,
        email: staffId ? null : person.email,
        has_account: true,
        ...splitName(person.name),
      },
      cart: {
        id: account.cartId,
        customer_id: account.accountId,
        currency_code: "gbp",
        region_id: ids.regionId,
        sales_channel_id: ids.salesChannelId,
      },
    },
  })
  return account
}
