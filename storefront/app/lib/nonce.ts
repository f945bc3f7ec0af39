import { createContext } from "react"

/** Empty in the browser, which hides a script's nonce once it has run. */
export const NonceContext = createContext("")
