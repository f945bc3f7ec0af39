import { MedusaService, Module } from "@medusajs/framework/utils"
import { MissedSearch } from "./models/missed-search"

export const SEARCH_MODULE = "shopSearch"

class SearchService extends MedusaService({ MissedSearch }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [SEARCH_MODULE]: SearchService
  }
}

export default Module(SEARCH_MODULE, { service: SearchService })
