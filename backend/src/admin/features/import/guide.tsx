import type { ReactElement } from "react"
import { GuidePanel } from "./guide-panel"

const EXAMPLE = `SKU,Name,Brand,Size,Category,Price,Sale price,VAT,Stock,Barcode,Weight (g),Description,Pictures,Ingredients,Contains\r
SOY-500,Light Soy Sauce,Red Gate,500 ml,Cooking > Sauces,2.49,,0,24,,750,For dipping and stir-frying.,,"Water, soya beans, wheat, salt","Soya, Gluten"\r
`

const SOURCES = {
  Shopify: "Export your products as CSV, and choose that file as it is.",
  WooCommerce: "Export your products with all their columns, and choose that file as it is.",
  "Customers and old orders":
    "Choose Shopify's or WooCommerce's export of customers, or Shopify's of orders, in any order. Nobody is e-mailed until you invite them.",
  "Your own sheet":
    "Give it a row of headings, such as Name, SKU, Price and Stock. Give the prices that shoppers pay.",
  "New prices or stock": "A sheet of just SKU and Price, or SKU and Stock, changes just that.",
  "A count of the shelves":
    "Head the figures On hand, and include what is sold and not yet packed. Stock means what is left to sell.",
  "Chilled and frozen goods":
    "Add a Temperature column of ambient, chilled or frozen. Without one, the shop goes by each label, name and category.",
  "Goods for over-18s":
    "The shop finds alcohol, knives, tobacco, vapes and fireworks by name, category and strength, and asks for the buyer's age. An Age restricted column of yes or no overrules it.",
  "Goods sold by weight":
    "Add a Sold by column of weight or each. A weighed row's Price and Cost are per kg. Its Size is a typical weight, such as 500 g, and its Stock counts those.",
  "Batches and dates":
    "Add Batch, and Best before or Use by, with a row for each batch. Cost, Supplier and Shelf are read too.",
}

export function Guide(): ReactElement {
  return <GuidePanel title="What you can import" example={EXAMPLE} advice={SOURCES} />
}
