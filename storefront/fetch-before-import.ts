import type { Plugin } from "vite"

/**
 * A browser remembers a failed `import()`, and refuses that file until the page is reloaded. So
 * code that is loaded on demand is first fetched into the cache, with all that it imports. A failure
 * there is not remembered. It needs `build.modulePreload` off, since a failed preload counts too.
 */
export function fetchBeforeImport(): Plugin {
  return {
    name: "fetch-before-import",
    applyToEnvironment: ({ name }) => name === "client",
    renderDynamicImport({ chunk, targetChunk, getTargetChunkImports }) {
      if (!targetChunk) return null
      const paths = [targetChunk, ...(getTargetChunkImports() ?? [])]
        .filter(({ fileName }) => fileName !== chunk.fileName)
        .map(({ fileName }) => `/${fileName}`)
      const fetchOne =
        "path => fetch(path).then(reply => reply.ok ? reply.blob() : Promise.reject(reply))"
      return {
        left: `Promise.all(${JSON.stringify(paths)}.map(${fetchOne})).then(() => import(`,
        right: "))",
      }
    },
  }
}
