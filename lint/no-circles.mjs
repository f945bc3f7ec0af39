import { existsSync, readFileSync } from "node:fs"
import { LRUCache } from "lru-cache"
import typescript from "typescript"
import { importRule, inRoot, targetOf } from "./imports.mjs"

// They lapse, because an editor keeps the linter running while files change.
const importsOf = new LRUCache({
  max: 10_000,
  ttl: 30_000,
  memoMethod: (file) =>
    /\.tsx?$/.test(file) && existsSync(inRoot(file))
      ? typescript
          .preProcessFile(readFileSync(inRoot(file), "utf8"))
          .importedFiles.map(({ fileName }) => targetOf(file, fileName))
      : [],
})

/** Imports of types count too: they tie two files together for a reader just the same. */
export const noCircles = importRule(({ importer, target }) => {
  const trails = new Map([[target, [target]]])
  for (const [file, trail] of trails) {
    if (file === importer) return `This closes a circle: ${trail.join(" → ")}`
    for (const next of importsOf.memo(file))
      if (!trails.has(next)) trails.set(next, [...trail, next])
  }
})
