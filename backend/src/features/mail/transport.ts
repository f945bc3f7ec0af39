import { createTransport, type Transporter } from "nodemailer"
import { isLocalHostname } from "#contracts/common/local-host"

const CONNECT_MS = 15_000
const SILENCE_MS = 60_000

/** Without a server, each message is still put together in full, and then goes nowhere. */
export function mailTransport(smtpUrl: string | undefined): Transporter {
  if (!smtpUrl) return createTransport({ streamTransport: true, buffer: true })
  const { hostname, password } = new URL(smtpUrl)
  return createTransport({
    // Options in the address override the ones below.
    url: smtpUrl,
    // A password never crosses the network in the clear.
    requireTLS: Boolean(password) && !isLocalHostname(hostname),
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
  })
}
