import { expect, it } from "vitest"
import { readLines } from "./test-rig"

it.each(
  `价格(元)|单价（元）|售价/元|售价元|价格(单位：元)|零售价(人民币)|價格(港幣)|港幣售價|售價(NT$)|售價(新台幣)|税込価格(円)|価格（税込・円）|販売価格【円】|판매가(원)|가격(₩)
  |Price (RMB)|Price RMB|RMB Price|Price in yuan|Price (Japanese yen)|Price (won)|Price HK$|HK$ Price|Price ($)|Price $|Price ¥|Price (S$)|Price (THB)|Price (฿)|Price (RM)|price_twd|Price [CHF]|Unit Price 单价(元)|Sale price (¥)`
    .split("|")
    .map((heading) => heading.trim()),
)("refuses a file whose prices are under %s", async (column) => {
  expect(await readLines(`Name,${column}`, "Rice,45")).toMatchObject({
    format: null,
    errors: [{ column, message: expect.stringContaining("Give them in pounds") }],
  })
})

it.each(["税抜価格", "価格(税別)", "本体価格", "不含税单价", "판매가(부가세 별도)"])(
  "refuses prices without VAT under %s",
  async (column) => {
    const { errors } = await readLines(`Name,${column}`, "Rice,4")
    expect(errors).toMatchObject([{ column, message: expect.stringContaining("leave out VAT") }])
  },
)

it.each([
  "价格(英镑)",
  "售價（£）",
  "税込価格(ポンド)",
  "판매가(파운드)",
  "含税价",
  "GBP Price",
  "Price / GBP",
  "Price in pounds",
])("sells at %s, and not at the prices beside it", async (column) => {
  const { products } = await readLines(`Name,Price (RMB),${column},成本(元)`, "Rice,45,4.50,30")
  expect(products[0]?.variants).toMatchObject([{ pricePence: 450 }])
  expect(products[0]?.variants[0]).not.toHaveProperty("costPence")
})

it.each(
  "¥45|￥45|45元|45块|450円|HK$45|₩4500|4500원|฿45|45 baht|RMB 45|45CNY|RM4.50|NT$45".split("|"),
)("refuses a price of %s", async (cell) => {
  expect(await readLines("Name,Price", `Rice,${cell}`, "Tea,2英镑")).toMatchObject({
    errors: [{ row: 2, message: expect.stringContaining("not in pounds") }],
    products: [{ variants: [{ pricePence: 200 }] }],
  })
})

it.each([
  ["Name,Price,Currency", "Rice,45,CNY", "Tea,20,"],
  ["品名,单价,币种", "米,45,人民币"],
  ["Price list (HK$)", "Name,Price", "Rice,45"],
  ["All prices in Hong Kong dollars", "Name,Price", "Rice,45"],
  ["Price list (Hong Kong dollars)", "Name,Price", "Rice,45"],
  ["Japanese yen price list", "Name,Price", "Rice,45"],
  ["Name,Price,Cur", "Rice,45,CNY"],
  ["商品名,価格", "米,1980.00", "飴,98", "茶,450", "酢,未定"],
  ["商品名,価格", "米,1980"],
  ["Currency:,JPY", "Name,Price", "Rice,45"],
  ["报价单,单位：元", "品名,单价", "米,45"],
  ["（単位：円）", "商品名,価格", "米,450"],
  ["(단위: 원)", "상품명,가격", "쌀,4500"],
  ["Name,Price", ",RMB", "Rice,45"],
  ["Name,Price", "Rice,45", "Prices are in yuan"],
  ["品名,单位,单价", "米,元/袋,45"],
])("imports nothing from %j %j %j", async (...lines) => {
  const { products, errors } = await readLines(...lines)
  expect([products, errors[0]?.message]).toEqual([[], expect.stringContaining("pounds")])
})

it.each([
  ["Yen's Kitchen and Euro Foods: won ton price list", "Name,Price", "Rice,2"],
  ["2027年元旦 元朗价格表", "品名,单位,单价", "豆腐,块,2"],
  ["Converted from RMB", "Name,Price (£)", "Rice,2"],
  ["Converted from RMB", "Name,Price", "Rice,£2"],
  ["Name,Price,Currency", "Rice,2,gbp", "Tea,45,HKD"],
])("takes as pounds the first row of %j %j %j", async (...lines) => {
  expect((await readLines(...lines)).products).toMatchObject([{ variants: [{ pricePence: 200 }] }])
})

it.each([
  ["販売価格", "450", '"1,280"', 1],
  ["판매가", "4500", "1500", 1],
  ["販売価格 (£)", "450", "120", 0],
  ["販売価格", "450", "3", 0],
  ["Price", "450", "120", 0],
])("under %s, bare prices of %s and %s give %s refusal", async (heading, a, b, refusals) => {
  const { errors } = await readLines(`Name,${heading}`, `Miso,${a}`, `Soy,${b}`)
  expect(errors).toHaveLength(refusals)
})

it.each([
  ["售价", "12.8 45 6.50 19.9", 1],
  ["售价 (£)", "12.8 45 6.50 19.9", 0],
  ["售价", "12.99 45 6.50 19.9", 0],
  ["售价", "1.5 2 3.20 19.9", 0],
])("under %s, bare prices of %s give %s refusal as yuan", async (heading, prices, refusals) => {
  const rows = prices.split(" ").map((price, place) => `Rice ${place},${price}`)
  expect((await readLines(`Name,${heading}`, ...rows)).errors).toHaveLength(refusals)
})
