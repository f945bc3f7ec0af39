import type { MedusaContainer } from "@medusajs/framework/types"
import type { SignedIn } from "#contracts/accounts/account"
import type { StockAlert, StockAlerts } from "#contracts/stock-alerts/stock-alert"
import type { PersonalDataPart } from "#features/accounts"
import { productIndex } from "#features/catalogue"
import { ownOrderBindings } from "#features/orders"
import { PACKS, PRODUCTS } from "#medusa/tables/views"
import { environment } from "#platform/environment"
import { sql } from "#platform/sql"
import { offersAlerts } from "./rules/offered"
import { toWantedPack } from "./rules/wanted-pack"

// As with orders, what was asked for as a guest joins an account once its address is verified.
const OWN = "(account_id = :ownerId or (account_id = '' and email = :provenEmail))"

async function readWaiting(container: MedusaContainer, shopper: SignedIn): Promise<StockAlert[]> {
  const rows = await sql<{ packId: string; title: string; until: Date }>(
    container,
    `select pack_id as "packId", p.title, max(expires_at) as until
     from stock_alert join ${PACKS} v on v.id = pack_id join ${PRODUCTS} p on p.id = v.product_id
     where ${OWN} and expires_at > now() and not v.deleted group by pack_id, p.title order by until desc`,
    ownOrderBindings(shopper),
  )
  return rows.map(({ packId, title, until }) => {
    const onSale = productIndex.pack(packId)
    const { name, path } = onSale ? toWantedPack(onSale) : { name: title, path: null }
    return { packId, name, path, expiresAt: until.toISOString() }
  })
}

export async function readAlerts(
  container: MedusaContainer,
  shopper: SignedIn | null,
): Promise<StockAlerts> {
  return {
    offered: offersAlerts(environment()),
    waiting: shopper ? await readWaiting(container, shopper) : [],
  }
}

export async function cancelAlert(
  container: MedusaContainer,
  shopper: SignedIn,
  packId: string,
): Promise<void> {
  await sql(container, `delete from stock_alert where ${OWN} and pack_id = :packId`, {
    ...ownOrderBindings(shopper),
    packId,
  })
}

export const personalAlerts: PersonalDataPart = {
  name: "stockAlerts",
  read: async (container, shopper) =>
    (await readWaiting(container, shopper)).map(({ name, expiresAt }) => ({
      product: name,
      expiresAt,
    })),
  erase: (container, { accountId: ownerId, provenEmail }) =>
    sql(container, `delete from stock_alert where ${OWN}`, { ownerId, provenEmail }),
}
