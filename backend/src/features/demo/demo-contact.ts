import type { MedusaContainer } from "@medusajs/framework/types"
import type { ShopDetails } from "#contracts/settings/shop"
import { DEMO_VAT_NUMBER } from "#contracts/vat/vat-number"
import { DEFAULT_SETTINGS, SHOP_MODULE } from "#features/settings"

// A number that Ofcom keeps for fiction, a domain that cannot exist, and each network's front page.
const DEMO_CONTACT = {
  supportPhone: "020 7946 0123",
  supportEmail: "hello@lantern-pantry.example",
  vatNumber: DEMO_VAT_NUMBER,
  social: {
    Facebook: "https://www.facebook.com/",
    Instagram: "https://www.instagram.com/",
    YouTube: "https://www.youtube.com/",
    TikTok: "https://www.tiktok.com/",
    Xiaohongshu: "https://www.xiaohongshu.com/",
  },
}

export function createDemoContact(container: MedusaContainer): Promise<void> {
  return container
    .resolve(SHOP_MODULE)
    .writeSetting("details", { ...DEFAULT_SETTINGS.details, ...DEMO_CONTACT })
}

/** Blanks each contact detail that the owner has not changed. */
export async function removeDemoContact(container: MedusaContainer): Promise<void> {
  const settings = container.resolve(SHOP_MODULE)
  const details = await settings.readSetting<ShopDetails>("details")
  if (!details) return
  const { social, ...lines } = DEMO_CONTACT
  const blanks = (demo: object, stored: object): Record<string, string> =>
    Object.fromEntries(
      Object.entries(demo)
        .filter(([name, value]) => Reflect.get(stored, name) === value)
        .map(([name]) => [name, ""]),
    )
  await settings.writeSetting("details", {
    ...details,
    ...blanks(lines, details),
    social: { ...details.social, ...blanks(social, details.social) },
  })
}
