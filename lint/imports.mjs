import { existsSync } from "node:fs"
import path from "node:path"

const ROOT = path.dirname(import.meta.dirname)
const ENDINGS = [".ts", ".tsx", "/index.ts"]

export function fromRoot(file) {
  return path.relative(ROOT, file)
}

export function inRoot(file) {
  return path.join(ROOT, file)
}

/** The file that an import names, from the project's root. A package stays as it is written. */
export function targetOf(importer, specifier) {
  const stem = specifier.startsWith(".")
    ? path.join(path.dirname(importer), specifier)
    : specifier.replace(/^#/, "backend/src/").replace(/^~\//, "storefront/app/")
  if (stem === specifier) return specifier
  return ENDINGS.map((ending) => stem + ending).find((file) => existsSync(inRoot(file))) ?? stem
}

/** Makes a rule of `faultOf`, which gives what is wrong with one import, if anything is. */
export function importRule(faultOf) {
  return {
    create(context) {
      const importer = fromRoot(context.filename)
      const check = ({ source, importKind }) => {
        const specifier = source?.value
        if (typeof specifier !== "string") return
        const target = targetOf(importer, specifier)
        const message = faultOf({ importer, specifier, target, isType: importKind === "type" })
        if (message) context.report({ node: source, message })
      }
      return {
        "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check,
      }
    },
  }
}
