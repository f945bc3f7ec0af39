import { MedusaService, Module } from "@medusajs/framework/utils"
import { ShopSetting } from "./models/shop-setting"

class SettingsService extends MedusaService({ ShopSetting }) {}

export default Module("shopSettings", { service: SettingsService })
