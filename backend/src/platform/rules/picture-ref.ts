import type { PictureRef } from "#contracts/common/pictures"

/** Share links show a page about the file. These forms give the file itself. */
export function directAddress(url: URL): string {
  if (url.hostname === "drive.google.com") {
    const id = /\/file\/d\/([\w-]+)/.exec(url.pathname)?.[1] ?? url.searchParams.get("id")
    if (id) return `https://drive.google.com/uc?export=view&id=${encodeURIComponent(id)}`
  }
  if (/^(www\.)?dropbox\.com$/.test(url.hostname)) {
    url.searchParams.delete("dl")
    url.searchParams.set("raw", "1")
  }
  return url.href
}

/** Names a stored picture address for the storefront's resizer. Null if it cannot be a picture. */
export function toPictureRef(
  address: string | null | undefined,
  publicUrl: string,
  sign: (address: string) => string,
): PictureRef | null {
  if (!address?.trim() || !URL.canParse(address, publicUrl)) return null
  const url = new URL(address, publicUrl)
  if (url.origin === new URL(publicUrl).origin) {
    return /^\/(uploads|art)\/./.test(url.pathname) ? url.pathname.slice(1) : null
  }
  if (!/^https?:$/.test(url.protocol)) return null
  const direct = directAddress(url)
  return `remote/${sign(direct)}/${Buffer.from(direct).toString("base64url")}`
}

/** The main picture, with the backup to show if it cannot be had. */
export function withBackup(
  main: PictureRef | undefined,
  backup: PictureRef | null,
): PictureRef | null {
  return main && backup ? `${main}?or=${encodeURIComponent(backup)}` : (main ?? backup)
}
