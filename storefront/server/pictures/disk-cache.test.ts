import { readdir, writeFile } from "node:fs/promises"
import { expect, test } from "vitest"
import { DiskCache } from "./disk-cache"
import { temporaryFolder } from "./test-rig"

const ten = Buffer.alloc(10, 1)

test("drops the least recently used entry", async () => {
  const cache = new DiskCache(await temporaryFolder(), 25)
  await cache.write("a", ten)
  await cache.write("b", ten)
  await cache.read("a")
  await cache.write("c", ten)
  expect(await Promise.all(["a", "b", "c"].map((key) => cache.read(key)))).toEqual([ten, null, ten])
})

test("counts what an earlier run left, and leaves other files alone", async () => {
  const folder = await temporaryFolder()
  await writeFile(`${folder}/notes.txt`, Buffer.alloc(100))
  await new DiskCache(folder, 15).write("a", ten)
  const cache = new DiskCache(folder, 15)
  await cache.write("b", ten)
  expect([await cache.read("a"), await cache.read("b")]).toEqual([null, ten])
  expect((await readdir(folder)).filter((name) => name.includes("."))).toEqual(["notes.txt"])
})
