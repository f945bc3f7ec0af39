import type { ExecArgs } from "@medusajs/framework/types"
import type { ShopIds } from "#contracts/settings/shop"
import { SHOP_MODULE } from "#features/settings"
import { setUpReducedRate } from "#features/vat"

/** For a shop set up before there was a 5% rate. A new shop has no ids yet, and gets it with the rest. */
export default async function addReducedRate({ container }: ExecArgs): Promise<void> {
  const settings = container.resolve(SHOP_MODULE)
  const ids = await settings.readSetting<ShopIds>("ids")
  if (!ids) return
  const reducedRateTypeId = await setUpReducedRate(container)
  await settings.writeSetting("ids", { ...ids, reducedRateTypeId })
}
