import { BEFORE_BATCH } from "#contracts/catalogue/pack-id"

/** SQL for the pack of a cart's or an order's line. Medusa knows only its variant, so a marked-down batch goes in its metadata. */
export function packIdIn(line: string): string {
  return `concat_ws('${BEFORE_BATCH}', ${line}.variant_id, ${line}.metadata ->> 'batch_id')`
}
