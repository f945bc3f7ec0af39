export const DEFAULT_PAGE_SIZE = 24
export const MAX_PAGE_SIZE = 100
export const MAX_QUERY_LENGTH = 200
export const MAX_FILTER_VALUES = 50

export const MAX_CART_LINES = 300
export const MAX_LINE_QUANTITY = 999
export const MAX_UNCOUNTED_QUANTITY = 100
export const MAX_PROMO_CODES = 5

/** Stripe's smallest and largest card charge in pounds sterling. */
export const MIN_CHARGE_PENCE = 30
export const MAX_CHARGE_PENCE = 99_999_999

/** The most of one pack that a cart may hold. */
export function quantityLimit(stock: number | null, orderLimit?: number | null): number {
  return Math.min(stock ?? MAX_UNCOUNTED_QUANTITY, orderLimit ?? MAX_LINE_QUANTITY)
}
