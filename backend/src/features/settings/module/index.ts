import { MedusaService, Module } from "@medusajs/framework/utils"
import { NewsletterSubscriber } from "./models/newsletter-subscriber"
import { ShopSetting } from "./models/shop-setting"

export const SHOP_MODULE = "shop"

export class ShopService extends MedusaService({ ShopSetting, NewsletterSubscriber }) {
  async readSetting<Value>(name: string): Promise<Value | undefined> {
    const [setting] = await this.listShopSettings({ id: name })
    return setting?.content.value as Value | undefined
  }

  async writeSetting(name: string, value: unknown): Promise<void> {
    const [existing] = await this.listShopSettings({ id: name })
    const setting = { id: name, content: { value } }
    await (existing ? this.updateShopSettings(setting) : this.createShopSettings(setting))
  }
}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [SHOP_MODULE]: ShopService
  }
}

export default Module(SHOP_MODULE, { service: ShopService })
