/** What a word in a product's or a category's name is a sign of. Plurals are found too. */
const WORDS = {
  /** Kinds of food. Flavours and scents, such as lemon, say nothing, and nor do cream and oil. */
  food: `food, pantry, ingredient, drink, beverage, snack, tea, teabag, tea bag,
    coffee, matcha, chai, tisane, infusion, latte, cocoa, juice, cordial, soda, cola, smoothie, shake,
    beer, wine, sake, soju, spirit, liqueur, whisky, milk, dairy, cheese, yoghurt, yogurt, ice cream,
    egg, tofu, rice, grain, flour, cereal, oat, oatmeal, granola, porridge, congee, noodle, ramen,
    ramyun, ramyeon, udon, soba, pho, pasta, vermicelli, soup, broth, curry, sauce, condiment,
    seasoning, spice, vinegar, miso, kimchi, pickle, jam, honey, syrup, sugar, sweetener, candy,
    candies, sweets, confectionery, chocolate, gummy, gummies, chewing gum, lollipop, marshmallow, jelly,
    jellies, pudding, dessert, mochi, cake, mooncake, biscuit, cookie, cracker, wafer, crisps, chips,
    popcorn, bread, bun, bakery, pastry, pastries, dumpling, dim sum, nuts, peanut, almonds, cashew,
    walnuts, seeds, beans, lentil, dal, seaweed, nori, mushroom, berries, dates, fruit, vegetable,
    produce, meat, beef, pork, chicken, sausage, jerky, fish, seafood, prawn, shrimp, frozen, chilled,
    meal, olive oil, sesame oil, coconut oil, mustard oil, cooking oil, chilli oil, fish oil, liver oil,
    peanut butter, protein bar, protein powder, whey, bird nest, supplement, multivitamin, vitamins,
    probiotic, lozenge, pastille, cough drop, infant formula, baby formula, straight to wok,
    pot sticker, clam, dough conditioner, bread softener, cake softener, meat softener,
    食品, 零食, 茶, 茶包, 咖啡, 飲品, 飲料, 饮料, 麵, 麺, 大米, 香米, 米粉, 湯, 汤, 醬, 酱, 糖, 餅, 饼, 酒, 奶粉, 燕窩, 燕窝,
    菓子, 차, 라면, 과자, 식품`,

  /** Never eaten, whatever scent follows the word. */
  toiletry: `shampoo, conditioner, toothpaste, toothbrush, mouthwash, dental floss, deodorant,
    antiperspirant, lotion, moisturiser, moisturizer, sunscreen, sunblock, sun cream, body wash,
    bodywash, hand wash, handwash, face wash, facial wash, shower gel, shower cream, bubble bath,
    bath salt, bath bomb, hand soap, liquid soap, soap bar, bar soap, hand cream, face cream,
    facial cream, eye cream, foot cream, body cream, night cream, day cream, shaving cream, shaving foam,
    shaving gel, body butter, body milk, body oil, body scrub, face scrub, hair oil, hair dye,
    hair colour, hair color, hair gel, hair wax, hair spray, hairspray, hair mask, face mask,
    facial mask, sheet mask, eye mask, sleeping mask, clay mask, lip balm, nail polish, mascara,
    cleansing milk, cleansing oil, cleansing foam, cleansing water, micellar water, makeup remover,
    petroleum jelly, sanitiser, sanitizer, ointment, tampon, sanitary, condom, nappy, nappies, diaper,
    wipes, detergent, disinfectant, laundry, softener, washing up, washing powder, dishwashing,
    dishwasher tablet, air freshener, insecticide, repellent, incense, joss paper, joss stick,
    toilet, kitchen roll, bin bag, cling film, cling wrap, cat litter, cat food, dog food, pet food,
    洗髮, 洗发, 護髮素, 护发素, 沐浴露, 牙膏, 牙刷, 面膜, 洗衣, 洗潔精, 洗洁精, シャンプー, 샴푸, 치약`,

  /** Not food where the word ends the name: a rice cooker, but not Kettle chips. */
  thing: `soap, cleanser, toner, serum, mask, lipstick, perfume, bleach, cleaner, razor,
    hairbrush, tissue, towel, napkin, glove, apron, scourer, mop, broom, battery, batteries, candle,
    cooker, steamer, kettle, fryer, blender, maker, stove, wok, frying pan, saucepan, skillet,
    teapot, tea pot, teacup, infuser, strainer, colander, sieve, whisk, ladle, spatula, turner,
    tongs, peeler, grater, opener, knife, knives, cleaver, scissors, chopstick, chopping board,
    cutting board, rolling pin, pestle, mat, mould, mold, food bag, storage bag,
    freezer bag, aluminium foil, kitchen foil, baking paper, toothpick, thermometer, cookbook, book,
    shirt, tshirt, hoodie, sock, slipper, tote bag, keyring, sticker, poster, red envelope, gift card,
    茶壺, 茶壶, 茶具, 筷子, 電飯煲, 电饭煲, 炊飯器, 香皂, 紙巾, 纸巾`,

  /** Food comes in these, and is named after them: a noodle bowl may be either. */
  vessel: `bowl, pot, hotpot, cup, mug, glass, plate, dish, tray, pan, spoon, fork, grinder, flask,
    lunch box, tea set, sake set, 碗, 杯, 鍋, 锅`,

  /** Settles that a vessel is the product. */
  material: `ceramic, porcelain, stoneware, earthenware, melamine, stainless, steel, cast iron, enamel,
    lacquered, wooden, silicone, non stick, electric`,

  /** Names a department that holds no food. */
  department: `non food, nonfood, kitchenware, cookware, bakeware, tableware, dinnerware, drinkware,
    glassware, teaware, homeware, houseware, utensil, cutlery, crockery, appliance, equipment, tool,
    gadget, accessory, accessories, food storage, household, cleaning, paper goods, personal care,
    toiletry, toiletries, hygiene, cosmetic, makeup, make up, skincare, skin care, haircare, hair care,
    hair, bath, body, care, body care, oral care, dental care, feminine care, shaving, grooming, fragrance,
    first aid, contraceptive, pet, pet care, pet supplies, clothing, clothes, apparel, footwear, shoe,
    jewellery, jewelry, stationery, decor, furniture, electronics, electrical, hardware,
    個人護理, 个人护理, 日用品, 廚具, 厨具, 餐具, 化妝品, 化妆品, 化粧品, 護膚, 护肤, 清潔, 清洁, 생활용품, 주방용품, 화장품`,

  /** Names a department that holds both, as Beauty does with its collagen drinks. */
  mixed: `beauty, health, healthcare, wellness, wellbeing, pharmacy, baby, baby care, toy, kitchen,
    home, decoration, 保健, 美容, 健康`,

  /** May be swallowed, or hold something that is, wherever it is shelved. */
  doubt: `medicine, drug, remedy, remedies, herb, herbal, tonic, nutrition, vitamin, diet, collagen,
    ginseng, extract, tablet, capsule, softgel, pill, drop, effervescent, edible, kit, hamper`,

  /** Names a category that says nothing of what is in it. */
  offer: `sale, offer, deal, special, clearance, promotion, featured, new, new arrival, bestseller,
    best seller`,
}

export type Sign = keyof typeof WORDS

export interface Term {
  words: string
  sign: Sign | null
}

// These scripts put no spaces between words, so each character stands alone.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]|[\p{sc=Latin}\d]+/gu
const LONGEST_TERM = 5

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/[\u0300-\u036f]|['’]s\b/g, "")
  return plain.normalize("NFC").toLowerCase().match(WORD) ?? []
}

const SIGNS = new Map(
  Object.entries(WORDS).flatMap(([sign, list]) =>
    list.split(",").flatMap((term) => {
      const words = wordsOf(term).join(" ")
      const plural = words + (/(?:s|sh|ch|x)$/.test(words) ? "es" : "s")
      return [words, plural].map((form): [string, Sign] => [form, sign as Sign])
    }),
  ),
)

/** Every word in order, with a phrase such as "bath salts" as one. */
export function termsOf(text: string): Term[] {
  const words = wordsOf(text)
  const terms: Term[] = []
  for (let start = 0; start < words.length;) {
    let end = Math.min(start + LONGEST_TERM, words.length)
    while (end > start + 1 && !SIGNS.has(words.slice(start, end).join(" "))) end--
    const phrase = words.slice(start, end).join(" ")
    terms.push({ words: phrase, sign: SIGNS.get(phrase) ?? null })
    start = end
  }
  return terms
}
