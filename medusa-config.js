const path = require("node:path")
const { defineConfig, Modules } = require("@medusajs/framework/utils")

// `npm start` sets all of these. Module paths are from the backend's folder, built or not.
const { DATABASE_URL, JWT_SECRET, COOKIE_SECRET, PUBLIC_URL = "", SHOP_DATA_DIR = "" } = process.env

module.exports = defineConfig({
  projectConfig: {
    databaseUrl: DATABASE_URL,
    // Whether to use TLS is left to `sslmode` in the address.
    databaseDriverOptions: { pool: { max: 20 } },
    http: {
      jwtSecret: JWT_SECRET,
      cookieSecret: COOKIE_SECRET,
      storeCors: PUBLIC_URL,
      adminCors: PUBLIC_URL,
      authCors: PUBLIC_URL,
    },
    // Medusa's default is Secure, which a browser drops on a shop served over plain http.
    cookieOptions: { secure: PUBLIC_URL.startsWith("https:"), sameSite: "lax" },
  },
  admin: {
    // Once built, the dashboard is plain files, and the storefront's server sends them.
    disable: process.env.NODE_ENV === "production",
    backendUrl: "/",
    maxUploadFileSize: 20 * 1024 * 1024,
  },
  modules: [
    { resolve: "./src/modules/shop" },
    { resolve: "./src/modules/catalogue" },
    { resolve: "./src/modules/checkout" },
    { resolve: "./src/modules/mail" },
    { resolve: "./src/modules/books" },
    {
      resolve: "@medusajs/medusa/payment",
      options: { providers: [{ resolve: "./src/modules/stripe", id: "stripe" }] },
    },
    {
      resolve: "@medusajs/medusa/file",
      options: {
        providers: [
          {
            resolve: "./src/modules/uploads",
            id: "uploads",
            options: {
              upload_dir: path.join(SHOP_DATA_DIR, "uploads"),
              private_upload_dir: path.join(SHOP_DATA_DIR, "private"),
            },
          },
        ],
      },
    },
    // The shop keeps its own index: see docs/search.md.
    { key: Modules.SEARCH, resolve: "@medusajs/medusa/search", disable: true },
  ],
})
