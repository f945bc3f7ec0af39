import { afterEach, describe, expect, it, vi } from "vitest"
import { sendCsv } from "./csv"

const HEADING = '\uFEFF"Value"\r\n'

function send(...cells: (string | number | Date | null)[]) {
  const res = { attachment: vi.fn(), set: vi.fn(), send: vi.fn() }
  sendCsv(res, "report", cells, { Value: (cell) => cell })
  return {
    name: res.attachment.mock.lastCall?.[0] as string,
    text: res.send.mock.lastCall?.[0] as string,
  }
}

afterEach(() => {
  vi.useRealTimers()
})

describe("sendCsv", () => {
  it("starts with a byte order mark and ends lines with CRLF", () => {
    expect(send("生抽", "Phở").text).toBe(`${HEADING}"生抽"\r\n"Phở"\r\n`)
  })

  it("has headings even with no rows", () => {
    expect(send().text).toBe(HEADING)
  })

  it.each(["=1+1", "+44 20", "-5", "@SUM(A1)", "\t=1", "\r=1", "＝1"])(
    "keeps %j as text",
    (text) => {
      expect(send(text).text).toBe(`${HEADING}"'${text}"\r\n`)
    },
  )

  it("keeps numbers as numbers, and leaves a missing value empty", () => {
    expect(send(-4.5, 0, null, 12).text).toBe(`${HEADING}-4.5\r\n0\r\n\r\n12\r\n`)
  })

  it("keeps quotes, separators and line breaks inside their cell", () => {
    expect(send('8" wok, flat\nbase', "a;=1").text).toBe(
      `${HEADING}"8"" wok, flat\nbase"\r\n"a;=1"\r\n`,
    )
  })

  it("writes times as London's clocks show them", () => {
    const { text } = send(new Date("2026-06-30T23:30:00Z"), new Date("2026-12-31T23:30:00Z"))
    expect(text).toBe(`${HEADING}2026-07-01 00:30:00\r\n2026-12-31 23:30:00\r\n`)
  })

  it("names the file for the day in London", () => {
    vi.setSystemTime("2026-06-30T23:30:00Z")
    expect(send().name).toBe("report-2026-07-01.csv")
  })
})
