import { isLocalHostname } from "#contracts/common/local-host"

/**
 * Where the payment page sends the shopper back to. That is the shop's public address, except that
 * localhost and 127.0.0.1 have separate cookies, so a local shop goes back to the name in use.
 */
export function returnOrigin(publicUrl: string, browsing: string | undefined): string {
  const home = new URL(publicUrl)
  if (!browsing || !URL.canParse(browsing)) return home.origin
  const { hostname, port, protocol, origin } = new URL(browsing)
  const sameShop = port === home.port && protocol === home.protocol
  return sameShop && isLocalHostname(hostname) && isLocalHostname(home.hostname)
    ? origin
    : home.origin
}
