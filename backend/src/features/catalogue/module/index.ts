import { MedusaService, Module } from "@medusajs/framework/utils"
import { CatalogueChange } from "./models/catalogue-change"
import { UnitsInOrder, UnitsSold } from "./models/units-sold"

class CatalogueService extends MedusaService({ CatalogueChange, UnitsSold, UnitsInOrder }) {}

export default Module("catalogue", { service: CatalogueService })
