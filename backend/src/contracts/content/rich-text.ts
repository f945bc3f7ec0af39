/**
 * Formatted text as plain data. It holds no HTML and no code, so a renderer
 * that covers these nodes can show whatever an editor wrote.
 */
export type RichText = Block[]

export type Block =
  | Heading
  | { type: "paragraph"; children: Inline[] }
  | List
  | Table
  | { type: "quote"; children: Block[] }
  | { type: "codeBlock"; value: string }
  | { type: "rule" }
  | BlockComponent
  | Embed

export type Inline =
  | { type: "text"; value: string }
  | { type: "emphasis"; children: Inline[] }
  | { type: "strong"; children: Inline[] }
  /** `href` is a path on this site, an #anchor, or an http, https, mailto or tel address. */
  | { type: "link"; href: string; children: Inline[] }
  | { type: "code"; value: string }
  | { type: "break" }
  | InlineComponent

export interface Heading {
  type: "heading"
  /** Level 1 is the document's title, which is not part of the body. */
  level: 2 | 3 | 4
  /** The anchor, unique within the document. */
  id: string
  children: Inline[]
}

export interface List {
  type: "list"
  /** The first number of a numbered list; null for bullets. */
  start: number | null
  items: Block[][]
}

export interface Table {
  type: "table"
  /** One entry per column. The head and every row have that many cells. */
  align: ("left" | "center" | "right" | null)[]
  head: Inline[][]
  rows: Inline[][][]
}

export interface Embed {
  type: "embed"
  kind: "product" | "recipe" | "video"
  /** A product's handle, a recipe's slug or a video's YouTube id. */
  id: string
}

export interface InlineComponent {
  type: "inlineComponent"
  name: "ShopName" | "SupportEmail" | "SupportPhone" | "SupportHours"
}

export interface BlockComponent {
  type: "blockComponent"
  name:
    | "DeliveryOptions"
    | "FreeDeliveryRules"
    | "ContactDetails"
    | "CompanyDetails"
    | "VatTerms"
    | "CookieChoice"
    | "Callout"
  /** Empty unless the component wraps text, as Callout does. */
  children: Block[]
}
