// Google's addresses are fixed inside Medusa. Preloaded into a test shop, this sends every https
// request to the stand-in on loopback instead, with the intended host as the path's first segment.
const http = require("node:http")
const https = require("node:https")

const standIn = `http://127.0.0.1:${process.env.SOCIAL_STAND_IN_PORT}`
const realFetch = globalThis.fetch

globalThis.fetch = (input, options) => {
  const url = input instanceof Request ? input.url : String(input)
  return url.startsWith("https://")
    ? realFetch(url.replace("https:/", standIn), options)
    : realFetch(input, options)
}

// Google's signing keys are fetched this way.
https.request = ({ hostname, path, method }, onResponse) =>
  http.request(`${standIn}/${hostname}${path}`, { method }, onResponse)
