import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { rootCertificates } from "node:tls"
import { afterAll, expect, it } from "vitest"
import { withTlsAsTheShopHasIt } from "./libpq-tls"

const folder = mkdtempSync(path.join(tmpdir(), "tls "))
const forLibpq = (query: string) =>
  withTlsAsTheShopHasIt(new URL(`postgres://db/shop${query}`), folder)

afterAll(() => rmSync(folder, { recursive: true }))

it.each([
  ["", ""],
  ["?sslmode=disable", "?sslmode=disable"],
  ["?sslmode=no-verify", "?sslmode=require"],
  ["?uselibpqcompat=true&sslmode=require", "?sslmode=require"],
  ["?sslmode=require&sslrootcert=my%20ca.pem", "?sslmode=verify-full&sslrootcert=my%20ca.pem"],
])("%j becomes %j", (query, expected) => {
  expect(forLibpq(query).search).toBe(expected)
})

it("trusts Node's authorities where the address names none", () => {
  const file = forLibpq("?sslmode=verify-full").searchParams.get("sslrootcert")!
  expect(readFileSync(file, "utf8")).toContain(rootCertificates[0])
})
