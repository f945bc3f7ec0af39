import { randomBytes } from "node:crypto"
import { rm, writeFile } from "node:fs/promises"
import { dirname, join } from "node:path"
import { Failure } from "../failure"
import {
  canInstallDebianPackages,
  hasApt,
  installDebianPackage,
  runAsRoot,
} from "../programs/debian"
import { findOnPath } from "../programs/find-on-path"
import { reasonIn, run } from "../programs/run"
import { makePassableFolder } from "./cluster-location"
import {
  COMPLETE_MARK,
  condaFolder,
  findPostgres,
  type Postgres,
  type Requirement,
} from "./find-postgres"

type Report = (message: string) => void

const DEBIAN_OVERRIDE = "/etc/postgresql-common/createcluster.d/lantern-pantry.conf"

export async function findOrInstallPostgres(
  requirement: Requirement,
  report: Report,
): Promise<Postgres> {
  const { major } = requirement
  let postgres = await findPostgres(requirement)
  for (const install of [installFromDebian, installFromCondaForge]) {
    if (postgres) break
    await install(major, report)
    postgres = await findPostgres(requirement)
  }
  if (postgres) return postgres

  const cause = major
    ? `The shop's database was made by PostgreSQL ${major}, whose programs are not on this machine, so install them`
    : "The shop needs PostgreSQL and could not install it, so set DATABASE_URL or install it"
  throw new Failure(`${cause} with: ${installLine(major)}`)
}

async function installFromDebian(major: number | undefined, report: Report): Promise<void> {
  if (!(await canInstallDebianPackages())) return
  report("Installing PostgreSQL with apt-get")
  // Left to itself, the package creates a system cluster and starts it on port 5432.
  await runAsRoot("mkdir", ["-p", dirname(DEBIAN_OVERRIDE)])
  let outcome = await runAsRoot("tee", [DEBIAN_OVERRIDE], "create_main_cluster = false\n")
  if (outcome.ok) outcome = await installDebianPackage(debianPackage(major))
  await runAsRoot("rm", ["-f", DEBIAN_OVERRIDE])
  if (!outcome.ok) report(`apt-get could not install PostgreSQL (${reasonIn(outcome.stderr)})`)
}

async function installFromCondaForge(major: number | undefined, report: Report): Promise<void> {
  const [conda] = findOnPath("micromamba", "mamba", "conda")
  if (!conda) return
  // A name of its own, as a shop and a test run may both be installing.
  const prefix = join(condaFolder(), `postgresql-${randomBytes(4).toString("hex")}`)
  report(`Installing PostgreSQL from conda-forge into ${prefix}`)
  await makePassableFolder(condaFolder())
  const channel = ["--override-channels", "-c", "conda-forge"]
  const outcome = await run(conda, ["create", "-y", "-p", prefix, ...channel, condaPackage(major)])
  if (outcome.ok) return writeFile(join(prefix, COMPLETE_MARK), "")
  await rm(prefix, { recursive: true, force: true })
  report(`PostgreSQL could not be installed from conda-forge (${reasonIn(outcome.stderr)})`)
}

function debianPackage(major: number | undefined): string {
  return major ? `postgresql-${major}` : "postgresql"
}

function condaPackage(major: number | undefined): string {
  return major ? `postgresql=${major}` : "postgresql"
}

function installLine(major: number | undefined): string {
  if (process.platform === "darwin") return `brew install postgresql@${major ?? 17}`
  if (hasApt()) return `sudo apt-get install ${debianPackage(major)}`
  if (findOnPath("dnf").length > 0) {
    return `sudo dnf install postgresql${major ?? ""}-server postgresql${major ?? ""}-contrib`
  }
  if (findOnPath("apk").length > 0) {
    return `sudo apk add postgresql${major ?? ""} postgresql${major ?? ""}-contrib`
  }
  if (findOnPath("pacman").length > 0 && !major) return "sudo pacman -S postgresql"
  return `conda install -c conda-forge ${condaPackage(major)}`
}
