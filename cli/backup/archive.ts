import { cpSync, existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs"
import path from "node:path"
import { create, extract } from "tar"
import { Failure } from "../failure"
import { runPostgresTool } from "./postgres-tool"
import { makeWorkFolder } from "./work-folder"

/** Raise it only together with code that still opens the older ones. */
const FORMAT = 1
const MANIFEST = "lantern-pantry-backup.json"
const DUMP = "database.dump"
const FILES = ["secrets.json", "uploads", "private", "demo-payments.jsonl"]

/** The database as of one moment, then the files, which are only ever added to. It appears whole or not at all. */
export async function writeBackup(
  dataDir: string,
  databaseUrl: string,
  file: string,
): Promise<void> {
  const draft = `${file}.${process.pid}.part`
  const { path: stage, remove } = makeWorkFolder(dataDir, "backup", [draft])
  try {
    await runPostgresTool("pg_dump", databaseUrl, stage, [
      "--format=custom",
      "--compress=0",
      `--file=${path.join(stage, DUMP)}`,
    ])
    writeFileSync(
      path.join(stage, MANIFEST),
      JSON.stringify({ format: FORMAT, madeAt: new Date() }),
    )
    const present = FILES.filter((name) => existsSync(path.join(dataDir, name)))
    for (const name of present) symlinkSync(path.join(dataDir, name), path.join(stage, name))
    await create(
      { file: draft, cwd: stage, gzip: true, follow: true, portable: true, mode: 0o600 },
      [MANIFEST, DUMP, ...present],
    )
    renameSync(draft, file)
  } finally {
    await remove()
  }
}

export interface UnpackedBackup {
  folder: string
  remove: () => Promise<unknown>
  restoreDatabase: (databaseUrl: string) => Promise<void>
  restoreFiles: () => void
}

export async function unpackBackup(file: string, dataDir: string): Promise<UnpackedBackup> {
  const { path: folder, remove } = makeWorkFolder(dataDir, "restore")
  const inside = (name: string): string => path.join(folder, name)
  try {
    await extract({
      file,
      cwd: folder,
      strict: true,
      preserveOwner: false,
      filter: (_name, entry) => "type" in entry && !entry.type.endsWith("Link"),
    })
    const { format } = JSON.parse(readFileSync(inside(MANIFEST), "utf8")) as { format: number }
    if (format > FORMAT)
      throw new Failure(`${file} was made by a newer Lantern Pantry: upgrade this one first.`)
  } catch (error) {
    await remove()
    if (error instanceof Failure) throw error
    const { code = "", message } = error as NodeJS.ErrnoException
    throw new Failure(
      ["ENOSPC", "EDQUOT", "EACCES"].includes(code)
        ? `${file} could not be unpacked (${message}).`
        : `${file} is not a whole backup of this shop.`,
    )
  }
  return {
    folder,
    remove,
    restoreDatabase: (databaseUrl) =>
      runPostgresTool("pg_restore", databaseUrl, folder, ["--single-transaction", inside(DUMP)]),
    restoreFiles: () => {
      for (const name of FILES.filter(
        (kept) => kept !== "secrets.json" && existsSync(inside(kept)),
      ))
        cpSync(inside(name), path.join(dataDir, name), { recursive: true, dereference: true })
    },
  }
}
