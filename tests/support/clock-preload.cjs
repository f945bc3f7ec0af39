// Preloaded into the shop, this sets the backend's clock ahead by the milliseconds in a `clock` file, and removes that.
const { existsSync, readFileSync, rmSync, watch } = require("node:fs")
const path = require("node:path")

if (/backend.*server\.js$/.test(process.argv[1] ?? "")) {
  const file = path.join(process.env.SHOP_DATA_DIR, "clock")
  let ahead = 0
  watch(process.env.SHOP_DATA_DIR, () => {
    if (!existsSync(file)) return
    ahead = Number(readFileSync(file, "utf8"))
    rmSync(file)
  }).unref()
  const realNow = Date.now
  Date.now = () => realNow() + ahead
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given, Made) =>
      Reflect.construct(Real, given.length ? given : [Date.now()], Made),
  })
}
