// Preloaded into a command that has a key of its own, this sends what is meant for Stripe to a
// stand-in on loopback.
const http = require("node:http")
const https = require("node:https")

https.request = ({ path, method, headers }) => {
  const port = process.env.TEST_STRIPE_PORT
  const request = http.request({ host: "127.0.0.1", port, path, method, headers })
  // The SDK waits for the TLS handshake before it writes.
  return request.once("socket", (socket) =>
    socket.once("connect", () => socket.emit("secureConnect")),
  )
}
