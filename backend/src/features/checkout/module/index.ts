import type { InferTypeOf } from "@medusajs/framework/types"
import { MedusaService, Module } from "@medusajs/framework/utils"
import { Checkout } from "./models/checkout"

export const CHECKOUT_MODULE = "checkout"

export type CheckoutRecord = InferTypeOf<typeof Checkout>

export const UNFINISHED: CheckoutRecord["status"][] = ["open", "placing", "placed", "refusing"]

export class CheckoutService extends MedusaService({ Checkout }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [CHECKOUT_MODULE]: CheckoutService
  }
}

export default Module(CHECKOUT_MODULE, { service: CheckoutService })
