import { createSession } from "react-router"
import { expect, test, vi } from "vitest"
import { Backend } from "./backend.server"

const FRAME = { deliveryNote: "Delivery £4.99" }

function backendThat(answer) {
  const askBackend = vi.fn(async (request) => ({ status: 200, cookies: [], ...answer(request) }))
  const site = { askBackend, logFault: () => undefined }
  const backend = new Backend(site, createSession(), new Request("http://shop.test/"))
  const loadPage = () => Promise.allSettled([backend.readFrame(), backend.read("GET /shop/home")])
  return { backend, askBackend, loadPage }
}

test("a page and its frame take one request", async () => {
  const { askBackend, loadPage } = backendThat(() => ({
    body: { frame: FRAME, framedReply: { slides: [] } },
  }))
  expect(await loadPage()).toMatchObject([{ value: FRAME }, { value: { slides: [] } }])
  expect(askBackend).toHaveBeenCalledOnce()
})

test("a page that is refused still has its frame", async () => {
  const { loadPage } = backendThat(() => ({
    status: 404,
    body: { frame: FRAME, framedReply: { message: "Not found" } },
  }))
  const refused = { data: { message: "Not found" }, init: { status: 404 } }
  expect(await loadPage()).toMatchObject([{ value: FRAME }, { reason: refused }])
})

test("the frame is asked for alone when no read brings it", async () => {
  const { backend, loadPage } = backendThat(({ path }) =>
    path === "/shop/frame" ? { body: FRAME } : { status: 400, body: { message: "Too long" } },
  )
  expect(await backend.readFrame()).toEqual(FRAME)
  expect(await loadPage()).toMatchObject([{ value: FRAME }, { status: "rejected" }])
})

test("a backend that cannot be reached is waited for once", async () => {
  const { askBackend, loadPage } = backendThat(() => {
    throw new Error("It did not answer in time")
  })
  const outage = { reason: { init: { status: 503 } } }
  expect(await loadPage()).toMatchObject([outage, outage])
  expect(askBackend).toHaveBeenCalledOnce()
})
