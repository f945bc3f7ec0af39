import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { OrderedLocks } from "./provider"

export default ModuleProvider(Modules.LOCKING, { services: [OrderedLocks] })
