import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { FacebookAuthProvider } from "./provider"

export default ModuleProvider(Modules.AUTH, { services: [FacebookAuthProvider] })
