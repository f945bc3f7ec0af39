import path from "node:path"
import migrate from "@medusajs/medusa/commands/db/migrate"

// `medusa db:migrate` without its prompts. It ends the process itself, with the right status.
void migrate({
  directory: path.resolve(__dirname, "../.."),
  skipLinks: false,
  skipScripts: true,
  skipSearch: true,
  executeAllLinks: false,
  executeSafeLinks: true,
  executeAllSearch: false,
  executeSafeSearch: false,
  concurrency: undefined,
  allOrNothing: false,
})
