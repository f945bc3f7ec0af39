export { arrivalOf, journeyOf } from "./arrival"
export {
  addDeliveryOption,
  changeDeliveryOption,
  createOption,
  deleteDeliveryOption,
} from "./change-options"
export { productDeliveryNotes, shopDeliveryNote } from "./delivery-notes"
export { closeDay, readDiary, readStrandedOrders, reopenDay } from "./diary"
export { deliveryGuards } from "./keep-used-options"
export {
  deliveryOptions,
  deliveryTerms,
  readDeliveryOptions,
  readDeliveryRow,
  readDeliveryRows,
  readEveryOption,
} from "./read-options"
export { areaOf, hasSpecialAreas } from "./rules/areas"
export {
  type DeliveryOption,
  deliveryPriceAt,
  toSoldDelivery,
  toTerms,
} from "./rules/delivery-option"
export { toDeliveryRow } from "./rules/delivery-row"
export {
  arrivalAfter,
  dispatchDayOf,
  estimateDelivery,
  firstDispatchDay,
  type Journey,
  mayLeaveOn,
} from "./rules/estimate"
export { extrasFor } from "./rules/extras"
export { overviewOf } from "./rules/overview"
export { crossesTheSea, reaches } from "./rules/reach"
export {
  type Booking,
  momentOf,
  type OfferedSlot,
  openSlots,
  overlap,
  placesTaken,
  slotsOn,
  toSlot,
} from "./rules/slots"
export {
  type CarriedLine,
  isMeantFor,
  objectToLines,
  objectToWeight,
  spoiltBy,
} from "./rules/suitability"
export { areStartingTerms, setUpDelivery } from "./set-up-delivery"
export { readBookings, withPlace } from "./slot-places"
