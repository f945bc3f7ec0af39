// Read before anything is installed, so that --help or a slip of the finger costs no wait.
const COMMANDS = {
  start: ["[--no-demo] [--only PART]", "Opens the shop. This is the default"],
  import: [
    "FILE [OPTIONS]",
    "Imports a catalogue: --dry-run, --json, --no-pictures, --encoding NAME, --list, --undo [ID]",
  ],
  "content:check": ["[DIR]", "Checks pages, articles and recipes"],
  "content:sync": ["", "Publishes them to the running shop"],
  "demo:remove": ["", "Removes the demo data"],
  doctor: ["", "Lists what stands between this shop and real trading"],
  backup: ["FILE", "Saves the database, uploads and secrets"],
  restore: ["FILE", "Restores a backup into an empty shop"],
  bench: ["[PART] [--json] [--products N]", "Measures a throw-away shop"],
  build: ["", "Builds ahead of a start"],
}
const IN_A_CLONE = {
  dev: ["[--no-demo]", "Runs from the sources, and reloads on change"],
  test: ["[PART] [FILTER]", "Runs the tests"],
}

/** Gives the command and its arguments, or ends the process if there is nothing to run. */
exports.readCommandLine = function (words, isInstalled) {
  const known = isInstalled ? COMMANDS : { ...COMMANDS, ...IN_A_CLONE }
  if (words.includes("--help") || words.includes("-h") || words[0] === "help") {
    console.log("Usage: lantern-pantry [COMMAND]\n")
    for (const [name, [takes, does]] of Object.entries(known))
      console.log(`  ${`${name} ${takes}`.padEnd(34)}${does}`)
    console.log("\nSettings come from the environment, or from .env in the shop's folder.")
    process.exit(0)
  }
  if (words[0] === "--version") {
    console.log(require("../package.json").version)
    process.exit(0)
  }
  const line = words.length === 0 || words[0].startsWith("-") ? ["start", ...words] : words
  if (Object.hasOwn(known, line[0])) return line
  console.error(`"${line[0]}" is not a command here: they are ${Object.keys(known).join(", ")}.`)
  process.exit(1)
}
