import { createContext, createElement as h, useContext } from "react"
import { renderToString } from "react-dom/server"
import {
  createStaticRouter,
  Form,
  Link,
  matchRoutes,
  StaticRouterProvider,
  useLocation,
} from "react-router"
import { afterAll, beforeAll, expect, test, vi } from "vitest"
import { PageParts } from "./page-parts.server"
import { PartsContext, reused } from "./reused"
import { useRootData } from "./root-data"

const Shopper = createContext("nobody")

beforeAll(() => void vi.stubEnv("DEV", false))
afterAll(() => void vi.unstubAllEnvs())

function page(part, shopper = "Mei") {
  const parts = new PageParts()
  const routes = [{ id: "root", path: "*", element: part }]
  const location = { pathname: `/account/${shopper}`, search: "", hash: "", key: "" }
  const context = {
    location,
    matches: matchRoutes(routes, location),
    loaderData: { root: { account: shopper } },
  }
  const router = createStaticRouter(routes, context)
  const tree = h(
    PartsContext.Provider,
    { value: parts },
    h(
      Shopper.Provider,
      { value: shopper },
      h(StaticRouterProvider, { router, context, hydrate: false }),
    ),
  )
  return { html: String(parts.assemble(renderToString(tree))), tally: parts.tally }
}

test("a part is rendered once for the same props, and afresh for others", () => {
  const Price = reused(({ pence }) => h("b", null, pence))
  const Other = reused(({ pence }) => h("i", null, pence))
  expect(page(h(Price, { pence: 5 }))).toEqual({ html: "<b>5</b>", tally: 'reused;desc="0/1"' })
  expect(page(h(Price, { pence: 5 }))).toEqual({ html: "<b>5</b>", tally: 'reused;desc="1/1"' })
  expect(page(h(Price, { pence: 6 })).html).toBe("<b>6</b>")
  expect(page(h(Other, { pence: 5 })).html).toBe("<i>5</i>")
})

test("it sees no context, no address and no prop that its key leaves out", () => {
  function Prying({ name }) {
    return `${useContext(Shopper)} ${useLocation().pathname} ${name?.()}`
  }
  const props = { name: () => "Mei" }
  expect(page(h(Prying, props)).html).toBe("Mei /account/Mei Mei")
  expect(page(h(reused(Prying), props)).html).toBe("nobody / undefined")
})

test("a part's forms and links lead where it says", () => {
  const Search = reused(() =>
    h(Form, { action: "/search" }, h(Link, { to: "/product/1.5-kg" }, "Rice")),
  )
  expect(page(h(Search)).html).toMatch(/^<form [^>]*action="\/search".*href="\/product\/1\.5-kg"/)
})

test("asking for the shopper's data fails the page", () => {
  function Greeting() {
    return useRootData().account
  }
  expect(page(h(Greeting)).html).toBe("Mei")
  expect(() => page(h(reused(Greeting)))).toThrow(/only inside the shop's frame/)
})
