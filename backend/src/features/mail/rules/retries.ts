const LONGEST_DELAY_SECONDS = 3600

/** Doubles with each failed attempt. */
export function retryDelaySeconds(attempts: number, firstDelaySeconds: number): number {
  return Math.min(firstDelaySeconds * 2 ** (attempts - 1), LONGEST_DELAY_SECONDS)
}

/** The parts of an SMTP client's error that say what the server turned down. */
export interface SmtpFailure {
  command?: string
  response?: string
}

const ABOUT_THE_SHOP =
  /^53|^\d+[ -]5\.(7\.|1\.[78]\b)|sender|\bfrom\b|auth|log ?in|verif|\bspf\b|\bhelo\b|relay(ing)? (access )?(denied|not)/i
const ABOUT_THE_RECIPIENT =
  /^\d+[ -]5\.(1\.([1236]|10)|2\.1)\b|no such (user|mailbox|recipient)|(unknown|invalid|bad) (user|mailbox|recipient)|(user|mailbox|recipient)( name)? (unknown|not found|not allowed|does not exist)/i

/**
 * Whether the address itself was refused for good. Many servers hold back a refusal of the sender
 * or the login until the recipient is named, so only an answer that blames the recipient is final.
 */
export function isRecipientRefused({ command, response = "" }: SmtpFailure): boolean {
  const words = response.replace(/\S+@\S+/g, "")
  return (
    command === "RCPT TO" &&
    words.startsWith("5") &&
    ABOUT_THE_RECIPIENT.test(words) &&
    !ABOUT_THE_SHOP.test(words)
  )
}
