const SAFE_ADDRESS = /^(https?:\/\/[^/]|mailto:.|tel:.)/i
// Browsers read a backslash as a slash and skip control characters, so "/\host" leaves the site.
const MISREAD_BY_BROWSERS = /[\\\p{Cc}]/u

export function isSafeLink(href: string): boolean {
  if (MISREAD_BY_BROWSERS.test(href)) return false
  if (href.startsWith("#")) return true
  if (href.startsWith("/")) return !href.startsWith("//")
  return SAFE_ADDRESS.test(href) && URL.canParse(href)
}
