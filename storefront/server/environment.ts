import { z } from "zod"

/** What the start command hands to the storefront. Owners' settings are in docs/running.md. */
export const environment = z
  .object({
    HOST: z.string(),
    PORT: z.coerce.number().int(),
    PUBLIC_URL: z.url(),
    TRUST_PROXY: z.string(),
    BACKEND_URLS: z.string(),
    /** For the benchmark alone: it would tell anyone whether a word has been searched for. */
    REPORT_REUSE: z.stringbool().default(false),
    REDIS_URL: z.string().optional(),
    PAYMENT_MODE: z.enum(["stripe", "demo", "off"]),
    DEMO_PAYMENTS: z.stringbool(),
    STRIPE_STAND_IN_PORT: z.coerce.number().int().optional(),
    SHOP_ROOT: z.string(),
    SHOP_DATA_DIR: z.string(),
    SHOP_KEY: z.string().min(32),
    // Both are unset under `npm run dev`, where Vite serves the sources.
    STOREFRONT_BUILD_DIR: z.string().optional(),
    ADMIN_BUILD_DIR: z.string().optional(),
  })
  .parse(process.env)

export const isSecure = environment.PUBLIC_URL.startsWith("https:")
