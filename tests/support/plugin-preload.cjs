// Preloaded into the shop, this stands where a plugin would: it hears the event bus and uses Query.
const { writeFileSync } = require("node:fs")
const http = require("node:http")
const path = require("node:path")
const { json } = require("node:stream/consumers")

const HEARD = ["product", "product-variant", "order", "cart", "customer"].flatMap((subject) =>
  ["created", "updated", "canceled", "deleted"].map((verb) => `${subject}.${verb}`),
)

if (/backend.*server\.js$/.test(process.argv[1] ?? "")) {
  const events = []
  let subscribed = false
  const server = http.createServer(async (request, reply) => {
    const { container } = require("@medusajs/framework")
    if (!subscribed) {
      const bus = container.resolve("event_bus")
      for (const name of HEARD)
        bus.subscribe(name, async ({ data }) => events.push(`${name} ${data.id}`), {
          subscriberId: `test-${name}`,
        })
      subscribed = true
    }
    const query = request.method === "POST" && (await json(request))
    const answer = query ? await container.resolve("query").graph(query).catch(String) : events
    reply.setHeader("content-type", "application/json").end(JSON.stringify(answer))
  })
  server
    .unref()
    .listen(0, "127.0.0.1", () =>
      writeFileSync(
        path.join(process.env.SHOP_DATA_DIR, "plugin-port"),
        String(server.address().port),
      ),
    )
}
