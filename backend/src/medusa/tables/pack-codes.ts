/** pack_id, field, code: each barcode, EAN and UPC of a variant that has not been deleted. */
export const OWN_BARCODES = `(
  select id as pack_id, field, code from product_variant,
    lateral (values ('barcode', barcode), ('ean', ean), ('upc', upc)) as own (field, code)
  where deleted_at is null and code <> '')`

/** pack_id, sku */
export const SKUS = "(select id as pack_id, sku from product_variant where deleted_at is null)"
