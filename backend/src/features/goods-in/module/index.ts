import { MedusaService, Module } from "@medusajs/framework/utils"
import { ExtraBarcode } from "./models/extra-barcode"

class GoodsInService extends MedusaService({ ExtraBarcode }) {}

export default Module("goods_in", { service: GoodsInService })
