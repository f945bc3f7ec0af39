/** Spellings of words that are not things in themselves. Those that are belong in data/vocabulary. */
export const DEFAULT_SYNONYMS: string[][] = [
  ["soy", "soya"],
  ["chilli", "chili", "chile"],
  ["tinned", "canned"],
  ["Sichuan", "Szechuan", "Szechwan"],
  ["makrut lime", "kaffir lime"],
]
