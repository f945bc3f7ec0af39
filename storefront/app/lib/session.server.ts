import { LRUCache } from "lru-cache"
import {
  type Cookie,
  createCookie,
  createCookieSessionStorage,
  type Session,
  type SessionStorage,
} from "react-router"
import type { Site } from "./site.server"
import type { Toast } from "./toasts"

interface Kept {
  /** The cart from before signing in, which also proves that this browser placed its orders. */
  cartId: string
  login: string
  /** Stands for the account that was last seen signed in, and outlasts its login. */
  owner: string
  /** The page that signing in led to, until the shopper leaves it. */
  landing: string
  /** What the shopper ticked as "I have this" on recipes. */
  pantry: string
  /** The day that the cookie was last sent, so that one in use never runs out. */
  renewed: number
  /** A sign-in that has left for Google or Facebook, the page it left and where it leads. */
  social: { provider: string; state: string; page: string; next: string }
  /** One that has come back and waits for its e-mailed link, which is useless without this key. */
  joining: { browserKey: string; next: string }
}

interface ShownOnce {
  toasts: Toast[]
  /** An address that the newsletter refused, from a form sent without scripts. */
  refusedEmail: string
}

export type ShopperSession = Session<Kept, ShownOnce>

const LIFE_SECONDS = 90 * 24 * 60 * 60
const CHECKED_CHARACTERS = 2_000_000

/** React Router checks a signature through Web Crypto, on another thread, and a shopper's next page has the same one. */
function checkedOnce(cookie: Cookie): Cookie {
  const checked = new LRUCache<string, string>({
    maxSize: CHECKED_CHARACTERS,
    sizeCalculation: (json, header): number => json.length + header.length,
  })
  return {
    ...cookie,
    async parse(header): Promise<unknown> {
      if (!header) return null
      const json = checked.get(header) ?? JSON.stringify(await cookie.parse(header))
      checked.set(header, json)
      return JSON.parse(json) as unknown
    },
  }
}

let storage: SessionStorage<Kept, ShownOnce> | undefined

export function sessionStorageFor({ publicUrl, shopKey }: Site): SessionStorage<Kept, ShownOnce> {
  return (storage ??= createCookieSessionStorage({
    cookie: checkedOnce(
      createCookie("shopper", {
        httpOnly: true,
        sameSite: "lax",
        secure: publicUrl.startsWith("https:"),
        maxAge: LIFE_SECONDS,
        secrets: [`cookie:${shopKey}`],
      }),
    ),
  }))
}
