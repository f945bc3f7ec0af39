import { createRequire } from "node:module"

// Medusa looks for its configuration beside src/. A build has its own copy there instead of this.
export default createRequire(__filename)("../medusa-config.js") as unknown
