import { EmailPassAuthService } from "@medusajs/auth-emailpass/dist/services/emailpass"
import { ModuleProvider, Modules } from "@medusajs/framework/utils"

/** Medusa's password provider under a second name, which gives shoppers identities of their own. */
class ShopperPassword extends EmailPassAuthService {
  static override identifier = "shopper"
}

export default ModuleProvider(Modules.AUTH, { services: [ShopperPassword] })
