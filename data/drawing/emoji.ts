import { readFileSync } from "node:fs"
import sharp, { type Sharp } from "sharp"
import { z } from "zod"

const iconSet = z.object({ icons: z.record(z.string(), z.object({ body: z.string() })) })

export interface EmojiSet {
  render(name: string, side: number): Sharp
  /** As a bitmap, because the emoji's blur filters distort when scaled inside another drawing. */
  dataAddress(name: string): Promise<string>
}

export function readEmojiSet(file: string): EmojiSet {
  const { icons } = iconSet.parse(JSON.parse(readFileSync(file, "utf8")))
  const addresses = new Map<string, string>()

  function render(name: string, side: number): Sharp {
    const icon = icons[name]
    if (!icon) throw new Error(`There is no emoji called "${name}" in ${file}.`)
    return sharp(
      Buffer.from(
        `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 32 32">${icon.body}</svg>`,
      ),
    )
  }

  async function dataAddress(name: string): Promise<string> {
    const address =
      addresses.get(name) ??
      `data:image/png;base64,${(await render(name, 600).png().toBuffer()).toString("base64")}`
    addresses.set(name, address)
    return address
  }

  return { render, dataAddress }
}
