import { ScratchShop } from "../../cli/shop/scratch-shop"

/** Creating the tables takes a quarter of a minute, so the shops of these tests copy one's. */
export default async function setUp({ provide }) {
  const template = await ScratchShop.create()
  const start = template.start({}, ["--no-demo"])
  await start.says("Starting Medusa")
  await start.stop()
  provide("template", template.dataDir)
  return () => template.remove()
}
