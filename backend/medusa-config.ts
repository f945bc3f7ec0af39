import { createRequire } from "node:module"
import path from "node:path"

// Medusa looks for its configuration beside src/, which is elsewhere once the backend is built.
const root = process.env.SHOP_ROOT ?? path.dirname(__dirname)

export default createRequire(__filename)(path.join(root, "medusa-config.js")) as unknown
