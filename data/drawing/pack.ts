import type { Lettering } from "./lettering"
import type { Colours } from "./palette"

/** Everything that a shape needs to draw one side of one product. */
export interface Pack {
  side: "front" | "back"
  brand: string
  name: string
  nativeName?: string
  /** Left off when one picture serves several sizes. */
  size?: string
  ingredients: string[]
  colours: Colours
  /** The colour of what shows through the glass or above the band. */
  contents: string
  /** A data address. */
  emoji: string
  /** An SVG fill, laid over the main colour. */
  pattern: string
  family: Lettering["family"]
  region: Lettering["region"]
}
