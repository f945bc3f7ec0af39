import { existsSync, readdirSync, readFileSync } from "node:fs"
import path from "node:path"
import { inRoot } from "./imports.mjs"

function namesIn(folder, pattern) {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [...readFileSync(path.join(folder, file), "utf8").matchAll(pattern)])
    .map(([, name]) => name)
}

/** From the installed source, so that a table which an upgrade adds is covered too. */
function readMedusaTables() {
  const packages = inRoot("node_modules/@medusajs")
  return new Set([
    ...readdirSync(packages).flatMap((name) =>
      namesIn(
        path.join(packages, name, "dist/migrations"),
        /create table (?:if not exists )?\\?"?(\w+)/gi,
      ),
    ),
    ...namesIn(path.join(packages, "link-modules/dist/definitions"), /tableName: "(\w+)"/g),
  ])
}

const MEDUSA_TABLES = readMedusaTables()
const TABLE_NAMED = /\b(?:from|join|into|update|table)\s+"?(\w+)/g

/** The tables of Medusa's that some SQL names. */
export function medusaTablesIn(text) {
  return [...text.matchAll(TABLE_NAMED)]
    .map(([, name]) => name)
    .filter((name) => MEDUSA_TABLES.has(name))
}

export const medusaTables = {
  create: (context) => ({
    "Literal, TemplateElement"(node) {
      const text = String(node.value?.raw ?? node.value)
      const table =
        medusaTablesIn(text)[0] ??
        (/\b(from|join|into|update) "$/.test(text) && "a table by a variable")
      if (table)
        context.report({
          node,
          message: `SQL on Medusa's tables belongs in medusa/tables/. This names ${table}.`,
        })
    },
  }),
}
