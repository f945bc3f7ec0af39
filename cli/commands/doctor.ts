import { tryMail } from "../doctor/try-mail"
import { tryStripe } from "../doctor/try-stripe"
import { Failure } from "../failure"
import { commandLine } from "../paths"
import { askBackend } from "../shop/ask-backend"
import { requireShopIn } from "../shop/data-dir"
import { loadSettings, type Settings } from "../shop/settings"
import { withBackend } from "../shop/with-backend"

/** Each check, and what to do about it when it fails. */
async function checksOf(settings: Settings): Promise<Record<string, string | false>> {
  const { STRIPE_SECRET_KEY: key } = settings
  const readiness = await askBackend(settings.SHOP_DATA_DIR, "GET /shop/readiness")
  const frame = await askBackend(settings.SHOP_DATA_DIR, "GET /shop/frame")
  if (!readiness.ok || !frame.ok)
    throw new Failure("The shop could not be examined: see logs/backend.log in its data folder.")
  const shop = await readiness.json()
  const { shop: details } = await frame.json()
  return {
    Stripe: key
      ? (await tryStripe(key, settings.PUBLIC_URL)) ||
        (!/^[sr]k_live_/.test(key) && "STRIPE_SECRET_KEY is a test key, so no money moves")
      : "set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET",
    Mail: settings.SMTP_URL
      ? (await tryMail(settings, details)) ||
        (shop.stuckMail > 0 && `${shop.stuckMail} could not be sent: see E-mails in the dashboard`)
      : "set SMTP_URL, or no e-mail leaves the shop",
    https:
      !settings.PUBLIC_URL.startsWith("https:") && "set PUBLIC_URL to the shop's https address",
    "Company details":
      shop.missingDetails.length > 0 &&
      `fill in under Settings, Shop details: ${shop.missingDetails.join(", ")}`,
    "Demo data": shop.hasDemoData && `run ${commandLine("demo:remove")}`,
    Products: shop.productsOnSale === 0 && "nothing is on sale",
    Delivery: shop.deliveryOptions === 0 && "no delivery option is active",
    "Food labels":
      shop.incompleteLabels > 0 &&
      `${shop.incompleteLabels} incomplete: see Food labels in the dashboard`,
  }
}

/** Exits with 1 while anything stands between the shop and real trading. */
export async function doctor(args: string[]): Promise<number> {
  if (args.length > 0) throw new Failure(`"${args[0]}" is not an option here: there are none.`)
  const settings = loadSettings()
  requireShopIn(settings.SHOP_DATA_DIR)
  return withBackend(settings, { rulesOutDemo: false }, async () => {
    const checks = Object.entries(await checksOf(settings))
    for (const [name, advice] of checks) console.log(advice ? `✗ ${name}: ${advice}.` : `✓ ${name}`)
    const failed = checks.filter(([, advice]) => advice).length
    console.log(failed ? `\n${failed} to put right before trading.` : "\nReady to trade.")
    return failed ? 1 : 0
  })
}
