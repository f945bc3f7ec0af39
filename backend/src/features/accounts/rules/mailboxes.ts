const GMAIL = ["gmail.com", "googlemail.com"]

function partsOf(email: string): { name: string; domain: string } {
  const [name = "", ...rest] = email.toLowerCase().split("@")
  return { name, domain: rest.join("@") }
}

/**
 * Google knows who holds an address only if it runs the mailbox: Gmail, or the Workspace domain in
 * `hd`. It calls any other address verified for good, though the mailbox may have changed hands.
 */
export function googleVouchesFor({ email, hd }: Record<string, unknown>): boolean {
  if (typeof email !== "string") return false
  const { domain } = partsOf(email)
  return GMAIL.includes(domain) || (domain !== "" && domain === hd)
}

/** One name for the spellings that reach the same inbox. For counting mail, never for sending it. */
export function inboxOf(email: string): string {
  const { name, domain } = partsOf(email)
  const untagged = name.replace(/\+.*/, "")
  return GMAIL.includes(domain)
    ? `${untagged.replaceAll(".", "")}@gmail.com`
    : `${untagged}@${domain}`
}
