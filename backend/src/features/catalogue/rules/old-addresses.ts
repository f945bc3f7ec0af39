import { metadataList } from "#contracts/catalogue/metadata"

/** The part of an old address that names the product: `/product/miso/` gives `miso`. */
export function addressKey(address: string): string {
  // A query counts only where it is the whole address, as in `/?p=44`.
  const last =
    address
      .replace(/(?<!^\/)[?#].*/, "")
      .split("/")
      .findLast(Boolean) ?? ""
  try {
    return decodeURIComponent(last).toLowerCase()
  } catch {
    return last.toLowerCase()
  }
}

export function oldAddressKeys(metadata: Record<string, unknown>): string[] {
  return metadataList(metadata, "old_addresses").map(addressKey)
}
