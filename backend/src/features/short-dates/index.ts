export { recordMarkdown } from "./mark-down"
export { readShortDates } from "./read-short-dates"
