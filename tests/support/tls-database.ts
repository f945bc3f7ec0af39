import { execFileSync } from "node:child_process"
import {
  appendFileSync,
  chmodSync,
  chownSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { queryOnce } from "../../cli/backup/postgres-tool"
import { openDatabase, removeCluster } from "../../cli/database/open-database"

/** An empty PostgreSQL of the test's own, which turns away any connection in plain text. */
export async function startTlsOnlyDatabase() {
  const dataDir = mkdtempSync(path.join(tmpdir(), "lantern tls "))
  chmodSync(dataDir, 0o711)
  const open = () =>
    openDatabase({
      databaseUrl: undefined,
      dataDir,
      password: "throw-away",
      report: () => undefined,
      durable: false,
    })

  const plain = await open()
  const [{ data_directory: cluster }] = await queryOnce(plain.url, "show data_directory")
  await plain.stop()
  const [key, certificate] = ["server.key", "server.crt"].map((name) => path.join(cluster, name))
  const request =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], {
    stdio: "pipe",
  })
  const { uid, gid } = statSync(cluster)
  for (const file of [key, certificate]) chownSync(file, uid, gid)
  chmodSync(key, 0o600)
  appendFileSync(path.join(cluster, "postgresql.conf"), "ssl = on\n")

  // The rule comes last, since opening checks the cluster in plain text.
  const database = await open()
  writeFileSync(path.join(cluster, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 scram-sha-256\n")
  const url = database.url.replace("127.0.0.1", "localhost").replace("disable", "verify-full")
  await queryOnce(url.replace("verify-full", "no-verify"), "select pg_reload_conf()")
  return {
    url,
    certificate,
    remove: async () => {
      await database.stop()
      await removeCluster(dataDir)
      rmSync(dataDir, { recursive: true, force: true })
    },
  }
}
