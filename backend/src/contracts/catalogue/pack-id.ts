// A marked-down batch is sold as a pack of its own, so a cart or an order can hold it beside the ordinary one.
export const BEFORE_BATCH = "--"

export function packIdOf(variantId: string, batchId: string | null): string {
  return batchId ? variantId + BEFORE_BATCH + batchId : variantId
}

export function variantOf(packId: string): string {
  return packId.split(BEFORE_BATCH)[0] ?? packId
}

export function reducedBatchOf(packId: string): string | null {
  return packId.split(BEFORE_BATCH)[1] || null
}

/** An order knows each line by its pack, and a substitute can be of a pack that the order has already. */
export function substitutePackId(variantId: string, position: number): string {
  return [variantId, "", position].join(BEFORE_BATCH)
}
