import type { ShopDetails } from "#contracts/settings/stored"

export interface Mailbox {
  name: string
  address: string
}

/** A line break in a header would start another header. */
export function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
}

/** Reads `Name <address>` or a bare address, which is left for the caller to check. */
export function readMailbox(text: string): Mailbox {
  const [, name = "", address = text] = /^([^<>]*)<([^<>]*)>$/.exec(text.trim()) ?? []
  return { name: oneLine(name).replace(/^"(.*)"$/, "$1"), address: address.trim() }
}

export function senderOf(
  shop: Pick<ShopDetails, "name" | "supportEmail">,
  publicUrl: string,
  mailFrom: string | undefined,
): Mailbox {
  const { name, address } = readMailbox(
    mailFrom ?? (shop.supportEmail || `no-reply@${new URL(publicUrl).hostname}`),
  )
  return { name: name || oneLine(shop.name), address }
}

/** Gives mail programs an Unsubscribe button of their own (RFC 8058). */
export function unsubscribeHeaders(link: string): Record<string, string> {
  return {
    "List-Unsubscribe": `<${link}>`,
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  }
}
