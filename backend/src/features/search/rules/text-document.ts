export interface TextDocument {
  id: string
  name: string
  nativeName?: string
  /** "zh", "ja", "ko", "th", "vi" or "hi". Without it, a name wholly in kanji may be read as Chinese only. */
  language?: string
  brand?: string
  /** The path down to each of its categories, as evidence of what it is. */
  categories?: string[][]
  isFood?: boolean
  /** Categories, cuisine, tags, size, SKU and barcode. */
  keywords?: string[]
  description?: string
}
