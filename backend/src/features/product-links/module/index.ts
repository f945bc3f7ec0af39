import { MedusaService, Module } from "@medusajs/framework/utils"
import { ProductLink } from "./models/product-link"

export const PRODUCT_LINKS_MODULE = "productLinks"

class ProductLinksService extends MedusaService({ ProductLink }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [PRODUCT_LINKS_MODULE]: ProductLinksService
  }
}

export default Module(PRODUCT_LINKS_MODULE, { service: ProductLinksService })
