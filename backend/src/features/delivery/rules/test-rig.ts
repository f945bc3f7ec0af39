import { DEFAULT_PLAN } from "#contracts/delivery/plan"
import { type DeliveryOption, toDeliveryPrice } from "./delivery-option"

export function price(pounds: number, conditions: Record<string, number> = {}, includesVat = true) {
  const rules = Object.entries(conditions).map(([operator, pounds]) => ({ operator, pounds }))
  return toDeliveryPrice({ pounds, includesVat }, rules)
}

export function optionWith(fields: Partial<DeliveryOption> = {}): DeliveryOption {
  return {
    ...{ ...DEFAULT_PLAN, id: "option", name: "Delivery", time: "", active: true },
    ...{ typeId: null, profileId: "shop", zone: null, demoPostcode: null, prices: [price(4.99)] },
    ...fields,
  }
}

export function weekly(weekday: number, fields: object = {}) {
  return {
    ...{ weekday, from: "10:00", to: "12:00", capacity: 3, pricePence: null },
    ...{ cutOffDaysBefore: 1, cutOff: "18:00", ...fields },
  }
}
