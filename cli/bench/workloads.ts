import type { CartChangeResult } from "../../backend/src/contracts/cart/cart"
import { SHOP_KEY_HEADER } from "../../backend/src/contracts/common/refusal"
import { slugify } from "../../backend/src/platform/rules/slug"
import type { Target } from "./bench-shop"
import { chooser } from "./chance"
import type { Call } from "./load"

export type Workloads = Record<
  "listing" | "product" | "search" | "addToCart",
  { ours: () => Call; stock: () => Call }
>

const CART_LINES = 40
const RECIPE_LINES = 12
const PAGE_SIZE = 24
const PRICED = "fields=*variants.calculated_price"

function paired<Drawn>(
  draw: (choose: ReturnType<typeof chooser>) => Drawn,
  ours: (drawn: Drawn) => Call,
  stock: (drawn: Drawn) => Call,
): Workloads["listing"] {
  const [forOurs, forStock] = [chooser(), chooser()]
  return { ours: () => ours(draw(forOurs)), stock: () => stock(draw(forStock)) }
}

async function post<Reply>({
  url,
  headers,
  body,
}: Call): Promise<{ reply: Reply; cookie: string }> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  })
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`)
  return {
    reply: (await response.json()) as Reply,
    cookie: response.headers.getSetCookie()[0]?.split(";")[0] ?? "",
  }
}

interface Basics {
  /** Those in the cart. */
  packs: { id: string }[]
  region?: string
  stockHeaders: Call["headers"]
}

async function readBasics(database: Target["database"]): Promise<Basics> {
  const packs = await database.query<{ id: string }>(
    `select id from product_variant where id like '%x%' order by md5(sku) limit ${CART_LINES}`,
  )
  const { rows } = await database.query<{ token: string; region: string }>(
    "select token, (select id from region) as region from api_key where type = 'publishable'",
  )
  const stockHeaders = { "x-publishable-api-key": rows[0]?.token ?? "" }
  return { packs: packs.rows, region: rows[0]?.region, stockHeaders }
}

/** Apart from the rest, so that a backend whose memory is measured never serves Medusa's routes. */
export async function openStockCart({ backendUrl, database }: Target): Promise<string> {
  const { packs, region, stockHeaders } = await readBasics(database)
  const { reply } = await post<{ cart: { id: string } }>({
    url: `${backendUrl}/store/carts`,
    headers: stockHeaders,
    body: { region_id: region, items: packs.map(({ id }) => ({ variant_id: id, quantity: 1 })) },
  })
  return reply.cart.id
}

export async function prepareWorkloads(
  { shopUrl, backendUrl, database }: Target,
  stockCartId = "",
): Promise<Workloads> {
  const rowsOf = async <Row extends object>(text: string): Promise<Row[]> =>
    (await database.query<Row>(text)).rows
  const categories = await rowsOf<{ id: string; name: string; pages: number }>(`
    select c.id, c.name, count(*)::int / ${PAGE_SIZE} as pages from product_category c
    join product_category_product link on link.product_category_id = c.id group by 1 having count(*) >= ${PAGE_SIZE} order by c.handle`)
  const products = await rowsOf<{ handle: string; title: string }>(
    "select handle, title from product order by handle",
  )
  const { packs, region, stockHeaders } = await readBasics(database)
  const names = products
    .map(({ title }): string[] => title.toLowerCase().match(/\b[a-z]{4,}\b/g) ?? [])
    .filter((words) => words.length > 0)

  const stockProducts = (query: string): Call => ({
    url: `${backendUrl}/store/products?${query}&region_id=${region}&${PRICED}`,
    headers: stockHeaders,
  })
  const adding = (ids: { id: string }[]): object => ({
    changes: ids.map(({ id }) => ({ action: "add", packId: id, quantity: 1 })),
  })
  const { cookie } = await post({ url: `${shopUrl}/cart/lines`, headers: {}, body: adding(packs) })
  const page = (path: string): Call => ({
    url: shopUrl + path,
    headers: { cookie, accept: "text/html", "accept-encoding": "gzip, deflate, br, zstd" },
  })
  let shopper = 0

  return {
    listing: paired(
      (choose) => {
        const category = choose(categories)
        return {
          ...category,
          page: choose(Array.from({ length: category.pages }, (_, index) => index)),
        }
      },
      (drawn) => page(`/products/${slugify(drawn.name)}?page=${drawn.page + 1}`),
      (drawn) =>
        stockProducts(
          `category_id=${drawn.id}&limit=${PAGE_SIZE}&offset=${drawn.page * PAGE_SIZE}`,
        ),
    ),
    product: paired(
      (choose) => choose(products).handle,
      (handle) => page(`/product/${handle}`),
      (handle) => stockProducts(`handle=${handle}`),
    ),
    search: paired(
      (choose) => {
        // One or two words of some product's name, and in one query of five two letters swapped.
        const name = choose(names)
        const [word, other] = [choose(name), choose(["", choose(name)])]
        const at = choose([...word.slice(2)].map((_, index) => index + 1))
        const swapped =
          word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2)
        return [choose([swapped, word, word, word, word]), other !== word && other]
          .filter(Boolean)
          .join("+")
      },
      (word) => page(`/search?q=${word}`),
      (word) => stockProducts(`q=${word}&limit=${PAGE_SIZE}`),
    ),
    addToCart: paired(
      (choose) => choose(packs),
      // From changing addresses, or the rate limit for one would be met.
      (pack) => ({
        url: `${shopUrl}/cart/lines`,
        headers: { cookie, "x-forwarded-for": `10.0.0.${shopper++ % 250}` },
        body: adding([pack]),
      }),
      ({ id }) => ({
        url: `${backendUrl}/store/carts/${stockCartId}/line-items`,
        headers: stockHeaders,
        body: { variant_id: id, quantity: 1 },
      }),
    ),
  }
}

/** A whole recipe, and a single product, each into a new cart. */
export async function prepareRecipeLoads({
  backendUrl,
  shopKey,
  database,
}: Target): Promise<Record<"recipe" | "item", () => Call>> {
  const { rows } = await database.query<{ id: string }>(
    "select id from product_variant where id like '%x%' limit 1",
  )
  const headers = { [SHOP_KEY_HEADER]: shopKey }
  const recipe = { url: `${backendUrl}/shop/recipes/beef-japchae/cart`, headers, body: {} }
  const { reply } = await post<CartChangeResult>(recipe)
  const lines = Object.keys(reply.cart.quantities).length
  if (lines < RECIPE_LINES) throw new Error(`The recipe added only ${lines} products`)
  return {
    recipe: () => recipe,
    item: () => ({
      url: `${backendUrl}/shop/cart/lines`,
      headers,
      body: { changes: [{ action: "add", packId: rows[0]?.id, quantity: 1 }] },
    }),
  }
}
