export { changeLink } from "./change-link"
export { PRODUCT_LINKS_MODULE } from "./module"
export { readLinkedProductIds, readLinks, readProductLinks } from "./read-links"
export { Links } from "./rules/links"
