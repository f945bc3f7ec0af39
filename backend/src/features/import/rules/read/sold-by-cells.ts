import type { ProductFacts } from "#contracts/catalogue/facts"
import { oneOf } from "./cell-values"
import type { Row } from "./row"

type SoldBy = ProductFacts["soldBy"]

const PER = /^(?:sold |priced |sell )?(?:(?:by|per)[ _-](?:the )?|\/ ?|按)/i
const PER_KG = /\s*(?:\/|per|a)\s*(?:kg|kilo(?:gram)?)\.?$/i

/** It decides what a price means, so a word that is not understood refuses the row, and an empty cell changes nothing. */
export function soldByReader(choices: [string, string][]): (row: Row) => SoldBy | undefined {
  const parse = oneOf(choices as [SoldBy, string][])
  return (row) => row.read("soldBy", (text) => parse(text.replace(PER, "").replace(/\.$/, "")))
}

/** "£9.00/kg" as "£9.00". */
export function withoutPerKg(price: string): string {
  return price.replace(PER_KG, "")
}
