// Changes to Medusa's dashboard for which it has no setting, made to its code as that is bundled.
const { readFileSync } = require("node:fs")
const path = require("node:path")

const DASHBOARD_FILE = /@medusajs.dashboard.dist.[\w-]+\.mjs$/
const FRAME = path.join(__dirname, "../../backend/src/admin/features/staff/frame.tsx")

const WITH_FRAME = [/^/, `import * as frame from ${JSON.stringify(FRAME)};\n`]
const SHOPS_LOGO = [/\((AvatarBox|LogoBox), \{/g, "(frame.ShopLogo, {"]
const SHOPS_WELCOME = [
  /(jsx\d*)(\(Heading\d*, \{ children: )t\("(?:login|invite)\.title"\)/,
  "$1$2$1(frame.Welcome, {})",
]
// For backend/src/features/stock/stale-levels.ts.
const WITH_SHOWN_STOCK = ["stocked_quantity: newQuantity", "$&, shown_quantity: originalQuantity"]

/** Each has words by which its file is known, and pairs of what to find there and what to put. */
const MENDS = [
  {
    // It starts a return whenever the order has none open, which is true again the moment that one
    // is confirmed. The second, empty one then blocks Receive items.
    name: "Create Return",
    within: "var ReturnCreate = ",
    edits: [["if (IS_REQUEST_RUNNING || !preview || !order", "$& || activeReturnId"]],
  },
  {
    name: "form that adjusts a level",
    within: "var AdjustInventoryForm = ",
    edits: [
      [
        "stocked_quantity: castNumber(value.stocked_quantity)",
        "$&, shown_quantity: form.formState.defaultValues.stocked_quantity",
      ],
    ],
  },
  {
    name: "inventory's stock grid",
    within: "var InventoryStockForm = ",
    edits: [WITH_SHOWN_STOCK],
  },
  { name: "product's stock grid", within: "var ProductStockForm = ", edits: [WITH_SHOWN_STOCK] },
  {
    name: "sign-in page",
    within: "var Login = ",
    edits: [
      [/(from\?\.pathname \|\|) "\/orders"/g, '$1 "/"'],
      [/navigate\(from, \{ replace: true/g, "$&, state: { signedIn: true }"],
      WITH_FRAME,
      SHOPS_LOGO,
      SHOPS_WELCOME,
    ],
  },
  {
    name: "invitation page",
    within: "var Invite = ",
    edits: [
      WITH_FRAME,
      SHOPS_LOGO,
      SHOPS_WELCOME,
      ['t("invite.successHint")', '"Sign in with your new password."'],
      ['t("invite.successAction")', '"Sign in"'],
    ],
  },
  { name: "password reset page", within: "var ResetPassword = ", edits: [WITH_FRAME, SHOPS_LOGO] },
  {
    // Only owners can open a colleague's page.
    name: "link to a user",
    within: "var UserLink = ",
    edits: [
      [
        /import \{ Link \} from "react-router-dom"/,
        `import { ScreenLink as Link } from ${JSON.stringify(FRAME)}`,
      ],
    ],
  },
  {
    // Medusa's menus can be rearranged, but not regrouped or fitted to a role.
    name: "frame",
    within: "var SidebarRoutes = ",
    edits: [
      WITH_FRAME,
      ["= useDocumentTitle()", "= frame.useTabTitle(useDocumentTitle())"],
      // Medusa's store has a name of its own, which Shop details does not change.
      ["const name = store?.name;", "const name = frame.useBrand()?.name ?? store?.name;"],
      ["const fallback = store?.name?.", "const fallback = name?."],
      ["children: store.name", "children: name"],
      [/(\(Gutter, \{ children: .*?\()Outlet\d*/, "$1frame.Screen"],
      ["= useCoreRoutes()", "= frame.useMenu()"],
      ["= useSettingRoutes()", "= frame.useSettingsMenu(useSettingRoutes())"],
      ["= useDeveloperRoutes()", "= frame.useOpenable(useDeveloperRoutes())"],
      [/getMenu\("(core|settings)Extensions"\)/g, "frame.usePluginEntries($&)"],
      ["return globalShortcuts", "return frame.useOpenable(globalShortcuts)"],
      ["getSearchAreas().map", "frame.useSearchAreas(getSearchAreas()).map"],
      ...["Breadcrumbs", "CustomizerMenu", "Notifications", "Searchbar", "Search"].map((part) => [
        `(${part}, {})`,
        `(frame.ForManagers, { part: ${part} })`,
      ]),
      [
        /\((\w+\.Separator), \{\}(\),\n.*?)\((\w+\.Item), \{(.*to: "\/settings\/store")/,
        "(frame.ForManagers, { part: $1 }$2(frame.ForManagers, { part: $3,$4",
      ],
      // A group of settings, and the line under it, go when there is nothing in it.
      [
        /(\w+\(CollapsibleGroup, .*(sections\["(?:general|developer)"\]).*\n)/g,
        "hasContent($2) && $1 hasContent($2) &&",
      ],
      // The way back from the settings.
      [/(useState\d*\(|return )"\/orders"/g, '$1"/"'],
    ],
  },
]

function changed(name) {
  return new Error(`Medusa's ${name} has changed. See what cli/build/dashboard-mends.cjs must do.`)
}

function mend(code, { name, edits }) {
  return edits.reduce((before, [find, put]) => {
    const after = before.replace(find, put)
    if (after === before) throw changed(name)
    return after
  }, code)
}

const mendFor = (code) => MENDS.find(({ within }) => code.includes(within))

function forBuild() {
  const waiting = new Set(MENDS)
  return {
    name: "dashboard-mends",
    apply: "build",
    transform(code, file) {
      const found = DASHBOARD_FILE.test(file) && mendFor(code)
      waiting.delete(found)
      return found ? { code: mend(code, found), map: null } : null
    },
    buildEnd(failure) {
      if (!failure) for (const { name } of waiting) throw changed(name)
    },
  }
}

/** In development Vite has esbuild bundle the dashboard first, out of a plugin's reach. */
const forDevelopment = {
  name: "dashboard-mends",
  setup(build) {
    build.onResolve({ filter: /frame\.tsx$/ }, ({ path: file }) =>
      file === FRAME ? { path: file, external: true } : null,
    )
    build.onLoad({ filter: DASHBOARD_FILE }, ({ path: file }) => {
      const code = readFileSync(file, "utf8")
      const found = mendFor(code)
      return found ? { contents: mend(code, found) } : null
    })
  },
}

/** Part of Vite's configuration. */
exports.dashboardMends = () => ({
  plugins: [forBuild()],
  optimizeDeps: { esbuildOptions: { plugins: [forDevelopment] } },
})
