import { createHash } from "node:crypto"
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs"
import path from "node:path"
import { inRoot, ROOT } from "../paths"

/** The files at or under these paths, from the project's root, tests left out. */
export function sourceFiles(paths: string[]): string[] {
  return paths
    .map((source) => inRoot(source))
    .filter(existsSync)
    .flatMap((source) =>
      statSync(source).isDirectory()
        ? readdirSync(source, { recursive: true, encoding: "utf8" }).map((file) =>
            path.join(source, file),
          )
        : [source],
    )
    .filter((file) => !/(\.test\.tsx?|test-rig\.ts)$/.test(file) && statSync(file).isFile())
    .map((file) => path.relative(ROOT, file))
    .sort()
}

/** By content, because a checkout changes dates without changing anything. */
export function hashFiles(files: string[]): string {
  const hash = createHash("sha256")
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(inRoot(file)))
  return hash.digest("hex").slice(0, 16)
}
