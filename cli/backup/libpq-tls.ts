import { readFileSync, writeFileSync } from "node:fs"
import path from "node:path"
import { rootCertificates } from "node:tls"

/**
 * PostgreSQL's own programs read `sslmode` differently from the shop's driver, which checks the
 * server in every mode but `no-verify`, against Node's authorities. This has them do the same.
 */
export function withTlsAsTheShopHasIt(databaseUrl: URL, workFolder: string): URL {
  const address = new URL(databaseUrl)
  const params = address.searchParams
  const mode = params.get("sslmode")
  if (params.has("uselibpqcompat")) params.delete("uselibpqcompat")
  else if (mode === "no-verify") params.set("sslmode", "require")
  else if (mode && mode !== "disable") {
    params.set("sslmode", "verify-full")
    if (!params.has("sslrootcert")) {
      const extra = process.env.NODE_EXTRA_CA_CERTS
      const file = path.join(workFolder, "authorities.pem")
      writeFileSync(file, [...rootCertificates, extra ? readFileSync(extra) : ""].join("\n"))
      params.set("sslrootcert", file)
    }
  }
  // libpq takes + as itself.
  address.search = address.search.replaceAll("+", "%20")
  return address
}
