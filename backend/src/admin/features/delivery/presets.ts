import { CHANNEL_ISLANDS_AREA } from "#contracts/delivery/postcode-areas"

/** The districts that UK carriers commonly price apart. Each carrier draws its own lines. */
export const PRESETS = [
  {
    name: "Scottish Highlands and islands",
    districts:
      "AB36-38, AB55-56, FK17-21, HS, IV, KA27-28, KW, PA20-49, PA60-80, PH17-26, PH30-44, PH49-50, ZE",
  },
  { name: "Northern Ireland", districts: "BT" },
  CHANNEL_ISLANDS_AREA,
  { name: "Isle of Man", districts: "IM" },
  { name: "Isles of Scilly", districts: "TR21-25" },
]
