import { existsSync } from "node:fs"
import { isIP, isIPv6 } from "node:net"
import path from "node:path"
import { z } from "zod"
import { isEmailAddress } from "../../backend/src/contracts/checkout/details"
import { isLocalHostname } from "../../backend/src/contracts/common/local-host"
import type { PaymentMode } from "../../backend/src/contracts/settings/frame"
import { readMailbox } from "../../backend/src/features/mail/rules/headers"
import { Failure } from "../failure"
import { HOME } from "../paths"

function isOrigin(text: string): boolean {
  return /^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text)
}

function isHost(text: string): boolean {
  if (isIPv6(text)) return URL.canParse(`http://[${text}]`)
  return /^[\w.-]+$/.test(text) && URL.canParse(`http://${text}`)
}

// An unescaped / or # in a password would end the host early.
function isSmtpUrl(text: string): boolean {
  return /^smtps?:\/\/[^/?#\s]+\/?(\?[^@#]*)?$/.test(text) && URL.canParse(text)
}

function isProxyList(text: string): boolean {
  const known = (entry: string): boolean =>
    /^(loopback|linklocal|uniquelocal)$/.test(entry) || isIP(entry.replace(/\/\d{1,3}$/, "")) > 0
  return /^\d+$/.test(text) || text.split(/ *, */).every(known)
}

const PORT_RULE = "must be a whole number from 1 to 65535"

const SERVERS_RULE = "must be a whole number from 1 to 16"

const schema = z.object({
  PORT: z.coerce
    .number(PORT_RULE)
    .int(PORT_RULE)
    .min(1, PORT_RULE)
    .max(65535, PORT_RULE)
    .default(8000),
  HOST: z
    .string()
    .refine(
      isHost,
      "must be a host name or an IP address with no port, such as localhost or 0.0.0.0",
    )
    .default("127.0.0.1"),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, "must be an address with no path, such as https://shop.example")
    .optional(),
  SHOP_DATA_DIR: z.string().default(".shop"),
  ADMIN_EMAIL: z.email("must be an e-mail address").toLowerCase().optional(),
  ADMIN_PASSWORD: z.string().min(8, "must be 8 characters or more").optional(),
  DATABASE_URL: z.string().optional(),
  UPGRADE_BACKUP: z.stringbool("must be true or false").default(true),
  REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\//, "must be an address such as redis://127.0.0.1:6379")
    .optional(),
  SERVERS: z.coerce
    .number(SERVERS_RULE)
    .int(SERVERS_RULE)
    .min(1, SERVERS_RULE)
    .max(16, SERVERS_RULE)
    .default(1),
  SHOP_SECRET: z.string().min(32, "must be 32 characters or more").optional(),
  BACKEND_URLS: z
    .string()
    .refine(
      (list) => list.split(/ *, */).every(isOrigin),
      "must be addresses with no path, separated by commas",
    )
    .optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: z.url("must be an address").optional(),
  S3_REGION: z.string().default("auto"),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_/, "must be a secret key, which starts with sk_ or rk_")
    .optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  DEMO_PAYMENTS: z.stringbool("must be true or false").default(false),
  SMTP_URL: z
    .string()
    .trim()
    .refine(
      isSmtpUrl,
      "must be an address such as smtps://user:password@smtp.example.com:465, with any symbols in the password percent-encoded",
    )
    .optional(),
  MAIL_FROM: z
    .string()
    .refine(
      (text) => isEmailAddress(readMailbox(text).address),
      "must be one e-mail address, alone or as Shop Name <orders@shop.example>",
    )
    .optional(),
  GOOGLE_CLIENT_ID: z.string().trim().optional(),
  GOOGLE_CLIENT_SECRET: z.string().trim().optional(),
  FACEBOOK_APP_ID: z.string().trim().optional(),
  FACEBOOK_APP_SECRET: z.string().trim().optional(),
  TRUST_PROXY: z
    .string()
    .refine(isProxyList, "must be a number of proxies, or addresses and ranges such as 10.0.0.0/8")
    .default("loopback"),
  SWEEP_SECONDS: z.coerce
    .number("must be a number")
    .min(1, "must be 1 or more")
    .max(3600, "must be 3600 or less")
    .default(60),
})

/** The first of each pair is of no use without the second. */
const NEEDS = [
  ["S3_BUCKET", "S3_ACCESS_KEY_ID"],
  ["S3_BUCKET", "S3_SECRET_ACCESS_KEY"],
  ["STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET"],
  ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
  ["GOOGLE_CLIENT_SECRET", "GOOGLE_CLIENT_ID"],
  ["FACEBOOK_APP_ID", "FACEBOOK_APP_SECRET"],
  ["FACEBOOK_APP_SECRET", "FACEBOOK_APP_ID"],
] as const

export const SETTING_NAMES = Object.keys(schema.shape)

export type Settings = z.infer<typeof schema> & { PUBLIC_URL: string; payments: PaymentMode }

function asInUrl(host: string): string {
  return host.includes(":") ? `[${host}]` : host
}

function defaultPublicUrl(host: string, port: number): string {
  const everywhere = host === "0.0.0.0" || host === "::"
  return `http://${everywhere || host === "127.0.0.1" ? "localhost" : asInUrl(host)}:${port}`
}

export function readSettings(variables: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(variables).filter(([, value]) => value?.trim())
  const result = schema.safeParse(Object.fromEntries(given))
  if (!result.success) {
    const [issue] = result.error.issues
    throw new Failure(`${String(issue?.path[0])} ${issue?.message}.`)
  }
  const settings = result.data
  for (const [name, needed] of NEEDS) {
    if (settings[name] && !settings[needed])
      throw new Failure(`${name} is set, so ${needed} must be set too.`)
  }
  if (settings.SERVERS > 1 && !settings.REDIS_URL)
    throw new Failure("SERVERS is more than 1, so REDIS_URL must be set too.")
  if (settings.S3_BUCKET && !settings.S3_ENDPOINT && settings.S3_REGION.toLowerCase() === "auto")
    throw new Failure(
      "S3_REGION must be the bucket's region, such as eu-west-2, unless S3_ENDPOINT is set: AWS has no region called auto.",
    )
  const publicUrl = new URL(settings.PUBLIC_URL ?? defaultPublicUrl(settings.HOST, settings.PORT))
  // Pretend payments on a shop that others can reach would give its goods away.
  const listensAt = new URL(`http://${asInUrl(settings.HOST)}`)
  const mayPretend =
    settings.DEMO_PAYMENTS || [publicUrl, listensAt].every((url) => isLocalHostname(url.hostname))
  return {
    ...settings,
    PUBLIC_URL: publicUrl.origin,
    SHOP_DATA_DIR: path.resolve(HOME, settings.SHOP_DATA_DIR),
    payments: settings.STRIPE_SECRET_KEY ? "stripe" : mayPretend ? "demo" : "off",
  }
}

/** The environment, over whatever a .env file in the shop's folder says. */
export function loadSettings(): Settings {
  const file = path.join(HOME, ".env")
  if (existsSync(file) && !process.env.SHOP_IGNORE_DOTENV) process.loadEnvFile(file)
  return readSettings(process.env)
}
