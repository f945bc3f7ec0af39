export { findObstacle } from "./health"
export { REQUIRED, vatNumberWanted } from "./readiness"
export { setUpUkShop } from "./uk-shop"
