#!/usr/bin/env node
// The .cjs files here are not TypeScript because they run before anything is installed. This one
// keeps to syntax that an old Node can read for long enough to be told that it is too old.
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

var path = require("node:path")
var root = path.dirname(__dirname)
var isInstalled = path.basename(path.dirname(root)) === "node_modules"
var words = require("./command-line.cjs").readCommandLine(process.argv.slice(2), isInstalled)
process.argv = process.argv.slice(0, 2).concat(words)
require(path.join(isInstalled ? require("./unpack.cjs").unpack() : root, "cli/bootstrap.cjs"))
