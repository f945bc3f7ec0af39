import { pouch, sack, standPouch } from "./bags"
import { bottle, jar, pump, slimBottle } from "./bottles"
import { box, carton, giftBox, shippingCase } from "./boxes"
import { can, cup, tin, tub } from "./cylinders"
import { cooker, loose, steamer, wok } from "./kitchenware"
import { bunch, stalks, tray } from "./produce"

export const SHAPES = {
  bottle,
  box,
  bunch,
  can,
  carton,
  case: shippingCase,
  cooker,
  cup,
  giftBox,
  jar,
  loose,
  pouch,
  pump,
  sack,
  slimBottle,
  stalks,
  standPouch,
  steamer,
  tin,
  tray,
  tub,
  wok,
}
