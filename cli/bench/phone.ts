import { type Browser, chromium, devices } from "@playwright/test"
import { findOrInstallChromium } from "../programs/chromium"

export interface Vitals {
  lcpMs: number
  cls: number
  scriptKb: number
}

const PAGES = {
  home: "/",
  listing: "/products/cooking",
  product: "/product/jade-gate-light-soy-sauce",
}
const LOADS = 5
// Lighthouse's "slow 4G" phone.
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: (1.6 * 1024 * 1024) / 8,
  uploadThroughput: (750 * 1024) / 8,
}
const CPU_SLOWDOWN = 4

// As text, because it runs in the page and this project's types are Node's.
const READ_VITALS = `(() => {
  const entries = (type) => {
    const observer = new PerformanceObserver(() => {})
    observer.observe({ type, buffered: true })
    return observer.takeRecords()
  }
  const sum = (values) => values.reduce((total, value) => total + value, 0)
  const scripts = entries("resource").filter(({ name }) => name.endsWith(".js"))
  return {
    lcpMs: Math.round(entries("largest-contentful-paint").at(-1).startTime),
    cls: Number(sum(entries("layout-shift").map(({ value }) => value)).toFixed(4)),
    scriptKb: Math.round(sum(scripts.map(({ encodedBodySize }) => encodedBodySize)) / 1000),
  }
})()`

/** A first visit: nothing cached, and no cookie choice made. */
async function load(browser: Browser, url: string): Promise<Vitals> {
  const context = await browser.newContext(devices["Moto G4"])
  const page = await context.newPage()
  const session = await context.newCDPSession(page)
  await session.send("Network.enable")
  await session.send("Network.emulateNetworkConditions", NETWORK)
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN })
  await page.goto(url, { waitUntil: "networkidle" })
  const vitals = await page.evaluate<Vitals>(READ_VITALS)
  await context.close()
  return vitals
}

/** The median LCP of several loads, and their worst CLS. */
export async function measurePhone(shopUrl: string): Promise<Record<string, Vitals>> {
  console.error("• Measuring a phone")
  const browser = await chromium.launch({
    executablePath: await findOrInstallChromium(console.error),
  })
  const found: Record<string, Vitals> = {}
  try {
    for (const [name, path] of Object.entries(PAGES)) {
      const loads: Vitals[] = []
      while (loads.length < LOADS) loads.push(await load(browser, shopUrl + path))
      const median = loads.toSorted((a, b) => a.lcpMs - b.lcpMs)[Math.floor(LOADS / 2)]
      if (median) found[name] = { ...median, cls: Math.max(...loads.map(({ cls }) => cls)) }
    }
  } finally {
    await browser.close()
  }
  return found
}
