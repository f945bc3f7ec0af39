const VESSELS = {
  can: /(?<![a-z])(?:can|tin)s?\b|[罐缶캔]|กระป๋อง/i,
  bottle: /(?<![a-z])bottles?\b|[瓶樽병]|ขวด/i,
}

export type Vessel = keyof typeof VESSELS

/** Drinks come in both, and a shopper who asks for one does not want the other. */
export function vesselIn(text: string): Vessel | null {
  return VESSELS.can.test(text) ? "can" : VESSELS.bottle.test(text) ? "bottle" : null
}
