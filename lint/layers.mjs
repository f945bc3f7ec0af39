import { importRule } from "./imports.mjs"

const SRC = "^backend/src/"
const TEST = /^tests\/|\.test\.ts$|test-rig\.ts$/
const PUBLIC_MEDUSA =
  "framework(/(types|utils|http|workflows-sdk|mikro-orm/migrations))?|medusa/(core-flows|order|product)"

/**
 * Files that match `from` may not import what matches `to`, where $1 is the first group of `from`.
 * A line with `types` lets types through.
 */
const FORBIDDEN = [
  {
    from: `${SRC}contracts/`,
    to: `^(?!zod$|${SRC}contracts/)`,
    message: "Contracts import only zod and each other.",
  },
  {
    from: `${SRC}(?!links/)(?:features/([^/]+)/)?`,
    to: `${SRC}features/(?!$1/|[^/]+/index\\.ts$)`,
    message: "Take it from that feature's index.ts, as #features/NAME.",
  },
  {
    from: `${SRC}links/`,
    to: `${SRC}(?!features/[^/]+/module/index)`,
    message: "A link joins modules, and imports nothing else.",
  },
  {
    from: `${SRC}platform/`,
    to: `${SRC}(?!contracts/|platform/)`,
    message: "The platform knows no feature, and none of Medusa's tables.",
  },
  {
    from: `${SRC}medusa/(?!routes/|migration-scripts/)`,
    to: `${SRC}(?!contracts/|platform/|medusa/(?!routes/))`,
    message: "In medusa/, only replaced routes and migration scripts may use a feature.",
  },
  {
    from: `${SRC}features/`,
    to: `${SRC}(?!contracts/|platform/|features/|medusa/(?!routes/))`,
    message: "A feature uses only contracts, platform, medusa and other features.",
  },
  {
    from: `${SRC}(?!medusa/|admin/)`,
    to: `^@medusajs/(?!(${PUBLIC_MEDUSA})$)`,
    message: "A deep import of Medusa belongs in medusa/.",
  },
  {
    from: `${SRC}(features/[^/]+)/module/`,
    to: `${SRC}(?!contracts/|$1/module/)`,
    message: "A module imports only contracts.",
  },
  {
    from: `${SRC}.*/rules/`,
    // Search uses node:module and a thread to load its dictionaries when they are first needed.
    to: `${SRC}(?!contracts/|.*/rules/|features/[^/]+/index)|^node:(?!(module|worker_threads|util|crypto)$)|^(@medusajs|pg|express|stripe|nodemailer)(/|$)`,
    types: true,
    message: "Rules do no I/O.",
  },
  {
    from: `${SRC}admin/`,
    to: `${SRC}(?!admin/|contracts/)`,
    message: "The dashboard takes only contracts from the backend.",
  },
  {
    from: "^storefront/",
    to: `${SRC}(?!contracts/|platform/pictures/)`,
    message: "The storefront takes only contracts and the picture fetcher from the backend.",
  },
  ...["routes", "layout", "features", "ui", "lib"].map((layer, place, layers) => ({
    from: `^storefront/app/${layer}/`,
    to: `^storefront/(?!app/(${layers.slice(place).join("|")})/)`,
    message: "Imports run one way: routes → layout → features → ui → lib.",
  })),
].map((line) => ({ ...line, from: new RegExp(line.from) }))

export const layers = importRule(({ importer, specifier, target, isType }) => {
  if (specifier.startsWith("../../../../")) return "No import climbs four folders."
  if (TEST.test(importer)) return
  return FORBIDDEN.find(({ from, to, types }) => {
    const match = from.exec(importer)
    return match && !(types && isType) && new RegExp(to.replace("$1", match[1])).test(target)
  })?.message
})
