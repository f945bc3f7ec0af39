// What a spreadsheet would run as a formula, or turn into a number, date or truth value,
// and what an import would take for an empty cell.
const AT_RISK =
  /^'*(?:[=+\-@＝＋－＠]|[\d.£$(][\d.,:/ e+%)-]*$|\d+[-/ ][a-z]{3}$|[a-z]{3,4}[-/ ]?\d+$|(?:true|false|n\/?a|none|null|nan|tbc|[–—]+)$)/i

/** A leading apostrophe keeps a cell as text through a spreadsheet. */
export function guard(text: string): string {
  return AT_RISK.test(text) ? `'${text}` : text
}

/** Undoes `guard`, which is also Shopify's and WooCommerce's way, and Excel's `="0012"`. */
export function unguard(cell: string): string {
  if (cell.startsWith("'") && AT_RISK.test(cell)) return cell.slice(1)
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell
}
