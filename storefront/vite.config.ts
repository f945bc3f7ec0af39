import { fileURLToPath } from "node:url"
import { reactRouter } from "@react-router/dev/vite"
import tailwindcss from "@tailwindcss/vite"
import { defineConfig } from "vite"
import { fetchBeforeImport } from "./fetch-before-import"

function folder(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url))
}

// What nearly every page needs. One file compresses far better than thirty small ones.
const COMMON = [
  "layout/shell.tsx",
  "layout/error-page.tsx",
  "features/catalogue/product-row.tsx",
  "lib/meta.ts",
  "ui/breadcrumbs.tsx",
  "ui/pagination.tsx",
].map((file) => folder(`app/${file}`))

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [tailwindcss(), reactRouter(), fetchBeforeImport()],
  resolve: { alias: { "~": folder("app"), "#contracts": folder("../backend/src/contracts") } },
  cacheDir: folder("../node_modules/.vite/storefront"),
  // Found late, these would be bundled again under the first page, and leave it without scripts.
  optimizeDeps: { include: ["@tanstack/react-query", "clsx", "lucide-react", "zod"] },
  // Only what pages are made of: the data folder, with its secrets, is under the same root.
  server: { fs: { allow: [".", "../backend/src/contracts", "../node_modules"].map(folder) } },
  // Loading every icon at run time would add a second to every start.
  ssr: { noExternal: ["lucide-react"] },
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    rollupOptions: isSsrBuild ? {} : { output: { manualChunks: { common: COMMON } } },
  },
}))
