import { MedusaService, Module } from "@medusajs/framework/utils"
import { ShopperAccount } from "./models/shopper-account"

export const SHOPPER_MODULE = "shopper"

/**
 * Also owns logins, e-mailed links, attempts, favourites and points. Each of those is written by
 * one SQL statement, because its rule must hold when two requests arrive together.
 */
export class ShopperService extends MedusaService({ ShopperAccount }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [SHOPPER_MODULE]: ShopperService
  }
}

export default Module(SHOPPER_MODULE, { service: ShopperService })
