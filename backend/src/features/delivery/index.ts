export { addDeliveryOption, changeDeliveryOption, deleteDeliveryOption } from "./change-options"
export { productDeliveryNotes, shopDeliveryNote } from "./delivery-notes"
export {
  deliveryOptions,
  deliveryTerms,
  readDeliveryOptions,
  readDeliveryRow,
  readDeliveryRows,
} from "./read-options"
export { areaOf, hasSpecialAreas } from "./rules/areas"
export { type DeliveryOption, deliveryPriceAt, toTerms } from "./rules/delivery-option"
export { estimateDelivery } from "./rules/estimate"
export { setUpDelivery } from "./set-up-delivery"
