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

/**
 * Whether the address itself was refused for good. Servers also answer a recipient with 53x, 5.7.x
 * or a word on relaying when the shop has not signed in, which the owner can put right.
 */
export function isRecipientRefused({ command, response = "" }: SmtpFailure): boolean {
  const isAboutSender = /^53|^\d+[ -]5\.7\.|relay(ing)? (access )?(denied|not)/i.test(response)
  return command === "RCPT TO" && response.startsWith("5") && !isAboutSender
}
