import { Linter } from "eslint"
import typescript from "typescript-eslint"
import { expect, test } from "vitest"
import { inRoot } from "./imports.mjs"
import { layers } from "./layers.mjs"
import { medusaTables } from "./medusa-tables.mjs"
import { noCircles } from "./no-circles.mjs"

function faultsOf(rule, file: string, source: string) {
  const config = {
    files: ["**/*.ts"],
    languageOptions: { parser: typescript.parser },
    plugins: { shop: { rules: { rule } } },
    rules: { "shop/rule": "error" },
  }
  return new Linter()
    .verify(source, config, inRoot(`backend/src/${file}.ts`))
    .map(({ message }) => message)
    .join()
}

test.each([
  ["features/reviews/new", "#features/catalogue", /^$/],
  ["features/reviews/new", "./module/models/product-review", /^$/],
  ["features/reviews/new", "../catalogue/product-index", /index\.ts/],
  ["api/shop/new/route", "../../../features/reviews/read-reviews", /index\.ts/],
  ["api/shop/a/b/route", "../../../../platform/sql", /four folders/],
  ["platform/new", "#features/reviews", /knows no feature/],
  ["contracts/reviews/new", "#platform/sql", /only zod/],
  ["features/reviews/new", "@medusajs/medusa/loaders/index", /deep import/],
  ["medusa/new", "@medusajs/medusa/loaders/index", /^$/],
  ["features/reviews/rules/new", "#platform/sql", /no I\/O/],
  ["admin/new", "#features/reviews", /only contracts/],
])("%s importing %s", (file, specifier, fault) => {
  expect(faultsOf(layers, file, `import { x } from "${specifier}"`)).toMatch(fault)
})

test("an import that closes a circle is refused, with its trail", () => {
  const source = 'import type { X } from "#features/reviews"'
  expect(faultsOf(noCircles, "features/catalogue/index", source)).toMatch(
    /circle: .*reviews\/index\.ts → .*catalogue\/index\.ts$/,
  )
  expect(faultsOf(noCircles, "features/privacy/index", source)).toBe("")
})

test.each([
  ['`select id from "order" where ${x}`', /names order/],
  ['"update product_variant set sku = null"', /names product_variant/],
  ["`select from product_review join product_sales_channel using (product_id)`", /sales_channel/],
  ['`delete from "${table}"`', /by a variable/],
  ['"select id from product_review"', /^$/],
])("SQL outside medusa/: %s", (text, fault) => {
  expect(faultsOf(medusaTables, "features/reviews/new", `sql(${text})`)).toMatch(fault)
})
