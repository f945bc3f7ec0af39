/** How far an order that the shop delivers itself has come. */
export const DOOR_STAGES = {
  waiting: "To go",
  out: "On the van",
  delivered: "Delivered",
  missed: "Not delivered",
  cancelled: "Cancelled",
}
export type DoorStage = keyof typeof DOOR_STAGES
