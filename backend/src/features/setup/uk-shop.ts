import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import type { ShopIds } from "#contracts/settings/stored"
import { setUpDelivery } from "#features/delivery"
import { DEFAULT_SETTINGS, readSetting, writeSetting } from "#features/settings"
import { setUpVat } from "#features/vat"
import { STRIPE_PROVIDER_ID } from "#medusa/providers/stripe/payment-data"
import { findOrCreate } from "#platform/find-or-create"

async function setUpRegion(container: MedusaContainer): Promise<string> {
  const regions = container.resolve(Modules.REGION)
  const region = await findOrCreate(regions.listRegions({ currency_code: "gbp" }), () =>
    regions.createRegions({
      name: "United Kingdom",
      currency_code: "gbp",
      countries: ["gb"],
      automatic_taxes: true,
    }),
  )
  // Stripe alone: Medusa's system provider authorises anything.
  await container.resolve(ContainerRegistrationKeys.LINK).create({
    [Modules.REGION]: { region_id: region.id },
    [Modules.PAYMENT]: { payment_provider_id: STRIPE_PROVIDER_ID },
  })
  const pricing = container.resolve(Modules.PRICING)
  for (const preference of [
    { attribute: "currency_code", value: "gbp" },
    { attribute: "region_id", value: region.id },
  ]) {
    await findOrCreate(pricing.listPricePreferences(preference), () =>
      pricing.createPricePreferences({ ...preference, is_tax_inclusive: true }),
    )
  }
  return region.id
}

/**
 * Makes Medusa a UK shop, once. Every step finds what an interrupted run left before it creates
 * anything, and the ids are noted last, so the owner's later changes are never undone.
 */
export async function setUpUkShop(container: MedusaContainer): Promise<ShopIds> {
  const known = await readSetting(container, "ids")
  if (known) return known

  const stores = container.resolve(Modules.STORE)
  const [store] = await stores.listStores()
  const salesChannelId = store?.default_sales_channel_id
  if (!store || !salesChannelId) throw new Error("Medusa made no default store")
  await container.resolve(Modules.SALES_CHANNEL).updateSalesChannels(salesChannelId, {
    name: "Online shop",
    description: "Products in this channel are on sale on the website.",
  })
  const products = container.resolve(Modules.PRODUCT)
  await findOrCreate(products.listProductTags({ value: "featured" }), () =>
    products.createProductTags({ value: "featured" }),
  )
  const ids: ShopIds = {
    salesChannelId,
    regionId: await setUpRegion(container),
    ...(await setUpVat(container)),
    ...(await setUpDelivery(container, salesChannelId)),
  }
  await stores.updateStores(store.id, {
    name: DEFAULT_SETTINGS.details.name,
    supported_currencies: [{ currency_code: "gbp", is_default: true }],
    default_region_id: ids.regionId,
    default_location_id: ids.stockLocationId,
  })
  await writeSetting(container, "ids", ids)
  return ids
}
