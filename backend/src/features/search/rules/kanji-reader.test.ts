import { afterEach, expect, test, vi } from "vitest"
import { prepareKanji, readKanji } from "./kanji-reader"

afterEach(() => vi.useRealTimers())

test("the dictionary opens however slow its start, and again after it has been idle", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] })
  const opening = prepareKanji(["醤油"])
  vi.advanceTimersByTime(60_000)
  await opening
  expect(readKanji("醤油")).toEqual(["ショウユ"])
  vi.advanceTimersByTime(60_000)
  expect(readKanji("味噌")).toEqual(["ミソ"])
})
