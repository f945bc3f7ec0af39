import { expect, test } from "vitest"
import { readYouTubeId } from "./youtube"

const ID = "aB3_dE6-gH9"

test.each([
  ` ${ID} `,
  `https://www.youtube.com/watch?feature=share&v=${ID}&t=42s`,
  `m.youtube.com/watch?v=${ID}#t=1`,
  `https://youtu.be/${ID}?si=abc`,
  `https://www.youtube.com/live/${ID}?feature=share`,
  `https://youtube.com/shorts/${ID}/`,
  `//www.youtube-nocookie.com/embed/${ID}`,
  `https://www.youtube.com/attribution_link?u=%2Fwatch%3Fv%3D${ID}%26feature%3Dshare`,
  `<iframe width="560" src="https://www.youtube.com/embed/${ID}?rel=0"></iframe>`,
])("reads %s", (text) => {
  expect(readYouTubeId(text)).toBe(ID)
})

test.each([
  "",
  "short",
  `https://youtu.be/${ID}0`,
  `https://notyoutube.com/watch?v=${ID}`,
  `https://youtube.com.example.com/watch?v=${ID}`,
  "https://www.youtube.com/embed/videoseries?list=PL1",
  "https://www.youtube.com/@lanternpantry",
])("finds no video in %j", (text) => {
  expect(readYouTubeId(text)).toBeNull()
})
