export { changeLink } from "./change-link"
export { readLinkedProductIds, readLinks, readProductLinks, recordExists } from "./read-links"
export { Links } from "./rules/links"
