import { MedusaService, Module } from "@medusajs/framework/utils"
import { MissedSearch } from "./models/missed-search"

export const CATALOGUE_MODULE = "catalogue"

/** Also owns the `catalogue_change` log, which only database triggers write to. */
export class CatalogueService extends MedusaService({ MissedSearch }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [CATALOGUE_MODULE]: CatalogueService
  }
}

export default Module(CATALOGUE_MODULE, { service: CatalogueService })
