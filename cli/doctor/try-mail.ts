import type { ShopDetails } from "../../backend/src/contracts/settings/stored"
import { oneLine, senderOf } from "../../backend/src/features/mail/rules/headers"
import { isRecipientRefused, type SmtpFailure } from "../../backend/src/features/mail/rules/retries"
import { mailTransport } from "../../backend/src/features/mail/transport"
import { describeError } from "../../backend/src/platform/describe-error"
import type { Settings } from "../shop/settings"

/** What is wrong, or false. It sends the shop a message, as some servers refuse a sender only then. */
export async function tryMail(settings: Settings, shop: ShopDetails): Promise<string | false> {
  const from = senderOf(shop, settings.PUBLIC_URL, settings.MAIL_FROM)
  const address = shop.supportEmail || from.address
  try {
    await mailTransport(settings.SMTP_URL).sendMail({
      from,
      to: { name: "", address },
      subject: `${oneLine(shop.name)} can send e-mail`,
      text: "The shop's doctor command sent this to try the mail server. You need do nothing.",
    })
    return false
  } catch (error) {
    const what = isRecipientRefused(error as SmtpFailure) ? `to ${address}` : `from ${from.address}`
    return `a trial message ${what} was not sent (${oneLine(describeError(error))})`
  }
}
