export { checkImportFile } from "./check-import-file"
export { freeHandle } from "./free-handle"
export { catalogueGuards } from "./guards"
export { catalogueOf, pricedGroupsOf, priceFor } from "./member-prices"
export { multiBuys } from "./multi-buys"
export { catchUpOnPacks, freshenPacks, productIndex, sweepProducts } from "./product-index"
export { asPromoted } from "./promoted-product"
export { ratingsOf } from "./read-products"
export { alternativesTo, packsLike } from "./rules/alternatives"
export { takeSize } from "./rules/asked-packs"
export { CatalogueIndex } from "./rules/catalogue-index"
export type { PackEntry } from "./rules/entry-lookups"
export { type CategoryRecord, CategoryTree, toLink } from "./rules/category-tree"
export { type Entry, everyPack, type ProductRecord, type VariantRecord } from "./rules/entry"
export type { Selection } from "./rules/find-entries"
export { homeRows, shelfRow } from "./rules/home-rows"
export {
  guessRestriction,
  type RestrictedAisle,
  restrictedAisleOf,
} from "./rules/guess-restriction"
export { bulkNotes } from "./rules/multi-buy"
export { productFinder } from "./rules/named-products"
export { addressKey } from "./rules/old-addresses"
export {
  categoriesOf,
  cuisinesPage,
  listingPage,
  productPage,
  recommend,
  sitemapEntries,
  suggestions,
} from "./rules/pages"
export { mayMeet, type PromotableProduct } from "./rules/promotion-rules"
export { cardShowing, type ListedEntry } from "./rules/shown-pack"
export { picturesOf } from "./rules/stored-product"
export { addCategory, editCategory, withCategoryTree } from "./save-category"
export { addProduct, editProduct } from "./save-product"
export { readEditedProduct, searchProductRows } from "./stored-products"
export { warnOfAllergens } from "./warn-of-allergens"
