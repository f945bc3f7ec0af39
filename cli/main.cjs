#!/usr/bin/env node
// The one part of the command line that is not TypeScript: it runs before anything is installed,
// and keeps to syntax that an old Node can read for long enough to be told that it is too old.
var version = process.versions.node.split(".").map(Number)
var supported =
  (version[0] === 20 && version[1] >= 19) ||
  (version[0] === 22 && version[1] >= 12) ||
  version[0] > 22

if (!supported) {
  console.error(
    "Lantern Pantry needs Node 20.19 or later (on Node 22, 22.12 or later), and this is Node " +
      process.versions.node +
      ".",
  )
  process.exit(1)
}
require("./bootstrap.cjs")
