// Vite, Tailwind, tsx and Medusa all treat sources under node_modules as somebody else's, so an
// installed package runs from a copy in the owner's folder, with the packages of its lock file.
const { createHash } = require("node:crypto")
const fs = require("node:fs")
const path = require("node:path")

const COPIES = ".lantern-pantry"
const source = path.dirname(__dirname)

/** The current folder, unless that is inside the shop which this package was installed for. */
function findHome() {
  const [here, project] = [process.cwd(), path.resolve(source, "../..")]
  const isInsideShop =
    here.startsWith(project + path.sep) && fs.existsSync(path.join(project, COPIES))
  return path.resolve(process.env.SHOP_HOME || (isInsideShop ? project : here))
}

/** By content, because installs from git share a version number. */
function stamp() {
  const hash = createHash("sha256")
  for (const name of fs.readdirSync(source, { recursive: true }).sort()) {
    const file = path.join(source, name)
    if (fs.statSync(file).isFile()) hash.update(`${name}\0`).update(fs.readFileSync(file))
  }
  return hash.digest("hex").slice(0, 16)
}

/** It appears whole or not at all. */
function copyOnce(from, to, drafts) {
  if (fs.existsSync(to)) return
  const draft = path.join(drafts, `draft-${process.pid}`)
  try {
    fs.cpSync(from, draft, { recursive: true })
    if (!fs.existsSync(to)) fs.renameSync(draft, to)
  } finally {
    fs.rmSync(draft, { recursive: true, force: true })
  }
}

/** Gives the folder of the copy to run. */
exports.unpack = function () {
  const home = (process.env.SHOP_HOME = findHome())
  const copies = path.join(home, COPIES)
  const root = path.join(copies, `program-${stamp()}`)
  try {
    if (fs.mkdirSync(copies, { recursive: true }))
      fs.writeFileSync(path.join(copies, ".gitignore"), "*\n")
    copyOnce(source, root, copies)
    // Tailwind finds no classes in files that a .gitignore above them matches.
    fs.writeFileSync(path.join(root, ".gitignore"), "!*\n")
    copyOnce(path.join(source, "content"), path.join(home, "content"), copies)
  } catch (error) {
    console.error(`The shop cannot be set up in ${home} (${error.message}).`)
    process.exit(1)
  }
  // tsx would otherwise take up a tsconfig.json of the owner's.
  process.env.INIT_CWD = process.cwd()
  process.chdir(root)
  return root
}
