import { LRUCache } from "lru-cache"
import { type ComponentType, createContext, createElement, type ReactNode, useContext } from "react"
import { renderToString } from "react-dom/server"
import {
  createStaticRouter,
  matchRoutes,
  type StaticHandlerContext,
  StaticRouterProvider,
} from "react-router"
import { PART_TAG, type PartSlots } from "./reused"

const MAX_BYTES = 48 * 1024 * 1024
// React escapes every "<" in text, so only `reused` can have written these tags.
const MARKED = new RegExp(`<${PART_TAG} slot="(\\d+)"></${PART_TAG}>`)

// Keyed by everything that a part was made from, so an entry can fall out of use but never out of date.
const kept = new LRUCache<string, Buffer>({
  maxSize: MAX_BYTES,
  sizeCalculation: (html, key): number => html.length + 2 * key.length,
})

const ROUTES = [{ id: "part", path: "*", Component: () => useContext(PartContext) }]
const PartContext = createContext<ReactNode>(null)
const location = { pathname: "/", search: "", hash: "", state: null, key: "default" }
const NO_REQUEST: StaticHandlerContext = {
  basename: "/",
  location,
  matches: matchRoutes(ROUTES, location) ?? [],
  loaderData: {},
  actionData: null,
  errors: null,
  statusCode: 200,
  loaderHeaders: {},
  actionHeaders: {},
}
const router = createElement(StaticRouterProvider, {
  router: createStaticRouter(ROUTES, NO_REQUEST),
  context: NO_REQUEST,
  hydrate: false,
})

/** In a React root of its own. Its router is for links and forms, and knows nothing of the request. */
function renderApart(Part: ComponentType, json: string): Buffer {
  const part = createElement(Part, JSON.parse(json) as object)
  const rendered = renderToString(createElement(PartContext.Provider, { value: part }, router))
  // Not from Node's shared pool, where one small buffer keeps a whole block alive.
  const html = Buffer.allocUnsafeSlow(Buffer.byteLength(rendered))
  html.write(rendered)
  return html
}

/** The reused parts of one page: noted while it renders, then filled in. */
export class PageParts implements PartSlots {
  private readonly parts: (() => Buffer)[] = []
  private found = 0

  claim(name: string, Part: ComponentType, props: object): number {
    const json = JSON.stringify(props)
    const key = name + json
    const fill = (): Buffer => {
      const known = kept.get(key)
      if (known) this.found += 1
      const html = known ?? renderApart(Part, json)
      // In development a component's code can change.
      if (!known && !import.meta.env.DEV) kept.set(key, html)
      return html
    }
    return this.parts.push(fill) - 1
  }

  /** For a Server-Timing header, from which the benchmark takes its hit rate. */
  get tally(): string {
    return `reused;desc="${this.found}/${this.parts.length}"`
  }

  assemble(page: string, ending = ""): Buffer<ArrayBuffer> {
    const pieces = page
      .split(MARKED)
      .map((piece, at) => (at % 2 ? this.parts[Number(piece)]?.() : null) ?? Buffer.from(piece))
    return Buffer.concat([...pieces, Buffer.from(ending)])
  }
}
