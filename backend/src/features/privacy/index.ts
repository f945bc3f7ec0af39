export { clearSpentRecords } from "./clear-spent-records"
export { eraseCustomer, readPersonalData } from "./personal-data"
