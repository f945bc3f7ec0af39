import type { EntryContext, RouterContextProvider } from "react-router"
import type { Plain } from "./reused"

const dataBehind = new WeakMap<object, object>()

/**
 * For the loader of a busy page. React Router's own encoding of a listing takes nearly as long as
 * rendering it, so for a whole page it is given an empty stand-in, and the data goes to the browser as JSON.
 */
export function asJson<Data extends object>(
  { site }: Readonly<RouterContextProvider>,
  data: Data & Plain<Data>,
): Data {
  if (!site.sendsDocument) return data
  const standIn = {}
  dataBehind.set(standIn, data)
  return standIn as Data
}

/** Puts the loaders' own data back for rendering, and gives what it put back, by route. */
export function replaceStandIns({ staticHandlerContext }: EntryContext): Record<string, object> {
  const { loaderData } = staticHandlerContext
  const json = Object.fromEntries(
    Object.entries<object>(loaderData).flatMap(([route, standIn]) => {
      const data = dataBehind.get(standIn)
      return data ? [[route, data]] : []
    }),
  )
  staticHandlerContext.loaderData = { ...loaderData, ...json }
  return json
}

function inScript(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c")
}

async function textOf(stream: ReadableStream<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = []
  const reader = stream.getReader()
  for (let read = await reader.read(); !read.done; read = await reader.read())
    chunks.push(read.value)
  return Buffer.concat(chunks).toString()
}

// React Router decodes its stream into `state`, and the JSON takes the stand-ins' places as it does.
// The JSON is found by its id, since a browser's extension can put an element between the two scripts.
const TAKE_OVER = `let c=__reactRouterContext,d=JSON.parse(document.querySelector("script#loader-data").text),s;Object.defineProperty(c,"state",{get:()=>s,set(v){Object.assign((s=v).loaderData,d)}})`

/** What `ServerRouter` would stream after the page: the loaders' data, for the browser to take over. */
export async function handOver(
  { serverHandoffStream }: EntryContext,
  json: Record<string, object>,
  nonce: string,
): Promise<string> {
  if (!serverHandoffStream) return ""
  const rest = `c.streamController.enqueue(${inScript(await textOf(serverHandoffStream))})`
  return `<script id="loader-data" type="application/json">${inScript(json)}</script><script nonce="${nonce}">{${TAKE_OVER};${rest};c.streamController.close()}</script>`
}
