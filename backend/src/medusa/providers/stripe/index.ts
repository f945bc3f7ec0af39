import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { StripeCheckoutProvider } from "./provider"

export default ModuleProvider(Modules.PAYMENT, { services: [StripeCheckoutProvider] })
