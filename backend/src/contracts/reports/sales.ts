import type { Paged } from "../common/paging"
import type { OrderStatus } from "../orders/order"
import type { StockRow } from "../stock/stock-row"

export const SALES_DAYS = 30

export interface Sales {
  orders: number
  revenuePence: number
}

export interface DailySales extends Sales {
  day: string
}

export interface TopProduct {
  id: string
  name: string
  picture: string | null
  deleted: boolean
  unitsSold: number
  revenuePence: number
}

export interface SalesFigures {
  /** False while the shop takes no live payments, when demo and test orders are counted. */
  live: boolean
  total: Sales
  today: Sales
  /** Per cent, of the last 30 days over the 30 before. Null when those had nothing. */
  growth: { orders: number | null; revenue: number | null }
  averageOrderPence: number
  /** Orders that are Processing, and have something to send. */
  pending: number
  customers: number
  products: number
  statuses: Record<OrderStatus, number>
  days: DailySales[]
  topProducts: TopProduct[]
}

export interface Dashboard extends SalesFigures {
  lowStock: Paged<StockRow>
}
