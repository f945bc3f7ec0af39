import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { updateCustomersWorkflow } from "@medusajs/medusa/core-flows"
import type { AccountPage } from "#contracts/accounts/account"
import { profileSchema } from "#contracts/accounts/inputs"
import {
  hasPassword,
  readAddresses,
  readPointsBalance,
  readPointsEntries,
  requireShopper,
  splitName,
} from "#features/accounts"
import { currentShop } from "#features/settings"
import { parseOrRefuse } from "#platform/refusal"

const LATEST_ENTRIES = 10

export async function GET(req: MedusaRequest, res: MedusaResponse<AccountPage>): Promise<void> {
  const shopper = requireShopper(req)
  const { accountId } = shopper
  const { phone } = await req.scope.resolve(Modules.CUSTOMER).retrieveCustomer(accountId)
  res.json({
    phone: phone ?? "",
    hasPassword: await hasPassword(req.scope, shopper),
    addresses: await readAddresses(req.scope, accountId),
    points: {
      ...currentShop().settings.points,
      balance: await readPointsBalance(req.scope, accountId),
      latest: await readPointsEntries(req.scope, accountId, LATEST_ENTRIES),
    },
  })
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { accountId } = requireShopper(req)
  const { name, phone } = parseOrRefuse(profileSchema, req.body)
  await updateCustomersWorkflow(req.scope).run({
    input: { selector: { id: accountId }, update: { ...splitName(name), phone } },
  })
  res.json({})
}
