import { anyOf } from "#contracts/catalogue/cold-words"

/** The words by which a name or a category shows goods for over-18s. They match text with no Latin accents. */

const words = (latin: string, unspaced?: string, flags?: string): RegExp =>
  new RegExp(anyOf(latin, unspaced), flags)

/** These hold a drink's or a knife's name, and are neither. */
export const LOOKALIKES = words(
  `(?:ginger|root|birch|butter) beer, ginger ale, (?:white|surgical|methylated) spirit(?!s), bay rum, sake set(?! ?\\(?\\d ?x), (?:goodness|heaven)'?s? sake,
  (?:prawn|shrimp|seafood|fruit) cocktail, cocktail (?:sausage|stick|sauce|cherr(?:y|ie)|samosa|spring roll|bun), gin gin, wine gum, (?:chilsung|mitsuya) cider, mead johnson, honteri mirin, scotch (?:bonnet|egg|brite|broth),
  rum (?:and|&|n) raisin, bourbon (?:biscuit|cream|vanilla), champagne (?:grape|mango|ham|cola), (?:fermented|sweet) rice wine pudding, wine lees, sake (?:kasu|lees),
  mirin (?:style|fu|fuu|type), (?:rubbing|isopropyl) alcohol, knife (?:cut|sliced|shaved|shaven|peeled|pared|brand|fish),
  (?:plastic|disposable|wooden|toy|compostable) kni(?:fe|ve), (?:garlic|vegetable|food|onion|mini|electric) chopper`,
  "甘酒, 酒[酿釀粕糟], 姜汁啤酒, 薑汁啤酒, 根汁啤酒, みりん風, 味[醂淋霖][風风], [剪刨刮镰鐮]刀, 剃?[须鬚]刀, 磨刀, 刀[削切嘜唛豆], 秋刀, 칼국수",
  "g",
)

/** How a drink is packed, which must not be taken for glassware. */
export const PACKAGING = words(
  "glass bottle, one cup, cup(?= (?:180|200|210) ?ml), mini keg, gift (?:box|set), with .*, (?:&|and) (?:\\d|two)? glass",
  "ワンカップ",
  "g",
)

/** These make nothing else that a grocer sells. */
const LIQUOR_BRANDS = `tsingtao, yanjing, zhujiang, lucky buddha, luzhou laojiao, niulanshan, jiang xiao bai, gu yue long shan, changyu, kinmen (?=\\d\\d\\b),
  asahi super dry, kirin ichiban, yebisu, hitachino, premium malt'?s, strong zero, horoyoi, hyoketsu, choya, dassai, gekkeikan, hakutsuru, hakkaisan, sho chiku bai, sawanotsuru, kiku masamune, akashi tai, iichiko, nikka, kakubin,
  jinro, chamisul, chum churum, soonhari, hwayo, kook soon dang, beer lao, sang som, hong thong, mekhong, tanduay, ginebra, old monk, kavalan,
  heineken, carlsberg, guinness, budweiser, stella artois, corona extra, smirnoff, hennessy, jack daniel'?s, johnnie walker, chivas, martell, remy martin, bacardi,
  peroni, moretti, kronenbourg, carling, coors, amstel, grolsch, hoegaarden, leffe, erdinger, paulaner, tuborg, tyskie, zywiec, brew dog, desperados, strongbow, kopparberg, magners, rekorderlig,
  absolut, grey goose, tanqueray, bombay sapphire, hendrick'?s, captain morgan, jagermeister, jameson(?!s), glenfiddich, glenlivet, macallan, famous grouse, courvoisier, cointreau, disaronno, kahlua, aperol, campari,
  tatenokawa, dewazakura, nanbu bijin, urakasumi, tamanohikari, mars iwai, ki no bi, saero, jipyeong, wusu, xifeng, jiannanchun, gujing gong, shui jing fang, paul john, royal stag, haywards 5000, larue, don papa`

/** These make soft drinks too, or are everyday words, so they count only on a drink that is named as nothing else. */
export const BREWERS = words(
  `${LIQUOR_BRANDS}, asahi, kirin, sapporo, orion, coedo, ozeki, kubota, hibiki, yamazaki, hakushu, chita, toki, roku, haku, kirishima,
  hite, cass, terra, kloud, good day, chung ha, harbin, snow(?= \\d), red star, blue girl, yanghe, singha, chang, leo, tiger, bintang, saigon, hanoi, halida, huda, 333(?! ml),
  san mig(?:uel)?, red horse, emperador, cobra, kingfisher, bangla, bira, amrut, gurkha, khukuri, kikusui, kizakura, bali hai`,
  "青[岛島], 燕京, 哈[尔爾][滨濱], [红紅]星, 牛[栏欄]山, 江小白, アサヒ, キリン, サッポロ, [エヱ]ビス, 獺祭, 月桂冠, 久保田, 八海山, 카스(?![테타]), 테라, 하이트, 클라우드, 진로, 청하",
)

export const DRINK = words(
  `beer, lager, pilsner, ipa, (?:pale|golden|amber|real) ale, shandy, cider, perry, wine, champagne, prosecco, sherry, vermouth, sangria, mead,
  (?:ruby|tawny|vintage) port, merlot, shiraz, cabernet, sauvignon, chardonnay, pinot, malbec, riesling, rioja,
  whiske?y, bourbon, single malt, vodka, gin, rum, brandy, cognac, tequila, mezcal, liqueur, liquor, schnapps, absinthe, sambuca, alcopop, hard seltzer, alcoholic,
  sake, nihonshu, junmai, (?:dai)?ginjo, honjozo, umeshu, yuzushu, shochu, awamori, chu hai, chu hi, highball, mirin, ryori shu,
  happoshu, ruou, fen jiu, chu yeh ching, ng ka py,
  soju, mak(?:g|k)?[eo]+ll?i, bokbunja, cheongju, bekseju, bai jiu, huang jiu, mi jiu, michiu, (?:mou|mao) tai, er guo tou, wuliangye, kaoliang,
  shao (?:xing|hsing), hua (?:diao|tiao), arr?ack, lambanog, pilsen, mei kuei lu, ${LIQUOR_BRANDS},
  (?:asahi|kirin|sapporo|singha|chang|tiger|cobra|kingfisher|hite|cass)(?= (?:premium|classic)? (?:\\d+ x )?[3-6]\\d\\d ml(?: x \\d+)?$)`,
  `啤酒, 葡萄酒, [红紅白黄黃米清梅烧燒料果烈洋甜]酒, 酒(?![\\u4e00-\\u9fff]), 威士忌, 伏特加, 白[兰蘭]地, 香[槟檳], 花[雕彫], 茅[台臺], 二[锅鍋][头頭], 五[粮糧]液, 味[醂淋霖], [生黑白扎]啤, [干乾][红紅白](?![\\u4e00-\\u9fff]), 老窖, 女[儿兒][红紅],
  マッコリ, ウォッカ, ブランデー, スーパードライ, 一番搾り(?![\\u3040-\\u9fff]), ほろよい, 氷結, 동동주, 하이볼, 보드카, 사케, (?:매실|과실|백세|인삼|증류)주(?!스), 참이슬, 처음처럼, เบียร์, เหล้า,
  ビール, ワイン, 焼酎, 泡盛, 吟醸, チューハイ, 酎ハイ, ハイボール, ウ[イィ]スキー, リキュール, みりん, 소주, 맥주, 막걸리, 청주, 와인, 위스키, 복분자주, 맛술, 미림`,
)

/** Only beside a sign that it is a drink, since each has other meanings. */
export const PERHAPS_DRINK = words(
  "ale, stout, porter, cava, scotch, spirits(?!e), bia, nigori",
  "[纯純][生米](?![\\u4e00-\\u9fff]), ラガー, サワー(?![\\u30a0-\\u30ff]), 라거, [약탁]주",
)

export const ALCOHOL_FREE = new RegExp(
  anyOf(
    "alcohol free, (?:non|no|zero|without) alcohol(?:ic)?, de alcoholi[sz]ed, mocktail, halal mirin",
    "[无無]醇, [无無零]酒精, 不含酒精, ノンアル, [무논]알[콜코]",
  ) +
    String.raw`|(?<![\d.,])0[.,]0(?![\d.,]| ?(?:k?g|m?l)\b)|(?<![\d.,])0 ?%(?! ?(?:added )?(?:sugar|fat|carb|purine))`,
)

const FIGURE = String.raw`(?<![\d,]|\d\.)(\d\d?(?:[.,]\d+)?)(?!\d)`

/** With its figure in the first group that matches. */
export const STRENGTH = new RegExp(
  [
    String.raw`${FIGURE} ?% ?\(?(?:a\.?b\.?v|(?:by )?vol(?:ume)?|alc(?:ohol)?)\b(?![ -]free)`,
    String.raw`\b(?:abv|alc)\b[ .:(%)-]{0,6}(?:of |is )?${FIGURE}`,
    String.raw`(?:\b(?:alcohol|strength)(?: content| by volume| volume)?|\bvol|酒精(?:度数?|含量|[浓濃]度)?|アルコール(?:分|度数)?|알코올|알콜|도수)[ .:-]{0,3}(?:of |is )?${FIGURE} ?[%度도]`,
    String.raw`\b(?:abv|alc)${FIGURE}|${FIGURE} ?abv\b`,
  ].join("|"),
)
export const PERCENTAGE = new RegExp(String.raw`${FIGURE} ?(?:%|[度도°](?![a-z\uac00-\ud7a3]))`)

/** Beside one of these, a bare percentage is of juice, fat or a saving, and a brewer's name is on something else. */
export const NOT_BREWED = words(
  `water, soda, tansan, tea, (?:nama|mugi|ryoku|mat)?cha, coffee, latte, wonda, boba, cocoa, milk, cream, yogh?o?urt, lassi, calpis, amazake, ramune, mets, smoothie, squash, energy, isotonic,
  (?<!alcoholic )drink, beverage, aloe, coconut, nata, jelly, pulp, fruit, ginseng, collagen, honey, fat, sugar, protein, less, extra free, off, oil, seasoning, soya?, chill?i, sriracha, broth, tiger tiger, balm, bleach, serum`,
  "[水茶奶乳汁油], 咖啡, [饮飲][料品], コーヒー, ソーダ, ジュース, 주스, 음료, 우유, 두유, 커피, 차(?![\\uac00-\\ud7a3])",
)
export const FRUIT = words(
  "apple, orange, lemon, lime, yuzu, grape(?:fruit)?, peach, pear, plum, mango(?:steen)?, lychee, guava, pineapple, (?:water)?melon, pomegranate, tamarind, soursop, [a-z]*berr(?:y|ie)",
)

/** No liquor, however much alcohol it holds. */
export const NOT_LIQUOR = words(
  `vinegar, sauce, marinade, dressing, paste, miso, mustard, extract, essence, bean curd, tofu, yeast, chocolates, truffles, cake, pudding, ice cream, sorbet,
  saniti[sz]er, wipe, mouthwash, perfume, shampoo, soap, lotion, toner, mask, (?:body|face|hand) (?:wash|cream|gel), cleaner, candle`,
  "醋, 酢, [酱醬醤], 腐乳, 味噌, 酒[心曲麴], 蛋糕, 面膜, 消毒, ビネガー, ソース, 식초, 간장, 소스",
)

export const BARWARE = words(
  `glass, cup, mug, tumbler, flute, goblet, carafe, decanter, flask, jug, warmer, opener, corkscrew, stopper, pourer, rack, holder, bucket, shaker, coaster, (?:beer|bar) mat, whiske?y stone,
  ceramic, porcelain, tokkuri, ochoko, shirt, book, gift (?:bag|card|voucher), glassware, barware, accessor(?:y|ie)`,
  "酒[杯具壶壺器], 杯(?![\\u4e00-\\u9fff]), [开開]瓶器, グラス, ジョッキ, 徳利, 猪口, [주인]잔",
)

/** A drink can taste of these, so they count only where nothing is sold by volume. */
export const FOOD = words(
  `chocolate, candy, candies, sweet(?=s), gumm(?:y|ie), jell(?:y|ie), biscuit, cookie, cracker, crisp, chip, snack, nut, peanut, mochi, kit kat, pocky, jam,
  batter(?:ed)?, sausage, chicken, duck, beef, pork, ham, fish, salmon, prawn, cheese, cheddar, noodle, ramen, soup, bread, sashimi, nigiri, furikake, jus, ball, powder`,
  "糖, 巧克力, 朱古力, [饼餅鸡雞鸭鴨鱼魚肠腸], 花生, チョコ, ゼリー, 안주",
)

export const SOFT_DRINK = words(
  "(?:tonic|soda|mineral|sparkling|still|spring) water, mixer, soft drink, juice, nectar, syrup, cordial, (?<!(?:&|and) )(?:cola|lemonade)",
)

export const AS_FLAVOUR = /^[ -]?(?:flavou?r|scent|infused|[风風口]?味|맛)/

export const KNIFE = words(
  "(?:pen)?kni(?:fe|ve), deba, cleaver, (?:chinese|meat|bone) chopper, santoku, nakiri, gyuto, yanagiba, machete",
  "[菜厨廚餐果片骨肉用]刀, 刀具, 刀(?![\\u4e00-\\u9fff]), 包丁, 庖丁, ナイフ, 식칼, 과도, 칼(?![\\uac00-\\ud7a3])",
)

export const KNIFE_CARE = words(
  "sharpener, sharpening, (?:whet)?stone, honing, (?:block|board)(?!.* (?:set|with)), rack, holder, stand, guard, sheath, cover, roll, bag, case, rest, oil, cleaner",
  "刀[架座套石器], 研ぎ, 砥石, シャープナー, 칼갈이",
)

/** What else the law keeps from under-18s. A razor's cartridges are exempt, and its loose blades are not. */
export const ADULT_GOODS = words(
  `tobacco, snus, gutkh?a, khaini, beedi, bidi, kretek, rolling paper, rizla, marlboro, iqos,
  (?:razor|double edged?) blade, (?:straight|cut throat) razor, axe(?= head| \\d+ ?(?:cm|mm|inch)|$), hatchet, butane, lighter (?:gas|refill)`,
  "水[烟煙], [烟煙][草丝絲弹彈油], 丁烷, 卡式[气氣], タバコ, たばこ, カセット(?:ボンベ|ガス), 담배, 부탄 ?가스, บุหรี่",
)

/** These are sold by number. What has their name and a weight or a volume is food or drink. */
export const COUNTED_ADULT_GOODS = words(
  "cigarette, cigar(?:illo)?, firework, firecracker(?=s| \\d+ shot), sparkler",
  "[香卷捲][烟煙], 雪茄, [烟煙]花, 鞭炮, 花火, 폭죽",
)

/** These are named after sweets and drinks, so a food's name beside one means nothing. */
export const FLAVOURED_ADULT_GOODS = words(
  "(?:shisha|nicotine pouch|vape|e liquid|e cig(?:arette)?|elf bar)(?!s? (?:case|holder|charcoal|mosquito))",
  "[电電]子[烟煙]",
)

/** These hold the name of one of the three kinds above, and are none of them. */
export const ADULT_LOOKALIKES = words(
  `tobacco free, (?:no|without) tobacco, vitamin e, rice rolling paper, (?:spray|deodorant|gel) axe,
  (?:candy|chocolate|wafer) cigarette, (?:wafer|filo|lamb|beef|chicken|cheese|moroccan) cigar, (?:prawn|shrimp|chicken|chill?i) firecracker`,
  "[烟煙][熏燻肉笋筍], 鞭炮[笋筍]",
  "g",
)

/** Beside one of these, such a word is a shape, a scent or what the thing is for. */
export const NOT_ADULT_GOODS = words(
  `roll, wafer, filo, pastry, russes?, gum, sprinkle, onion, sauce, oil, tea, clam, seafood, candle, perfume, incense, soap, gel, ashtray, cutter, case, holder, stove, cooker, toy, sticker, decoration, card, envelope, lantern`,
  "[炉爐茶饼餅糖酥], 蛋[卷捲], [装裝挂掛][饰飾], コンロ, せんべい, あられ",
)

/** Besides the drinks' own names, as a category's. */
export const ALCOHOL_AISLE = words(
  "alcohol, booze, bws, off licen[cs]e, spirits(?!e), ^(?:spirit|licensed)$, cocktail(?=s), tobacco",
  "酒[类類水品], 酒精[饮飲], アルコール, 주류, 전통주",
)

export const DRINKS_AISLE = words("drink, beverage", "[饮飲][料品], 飲み物, ドリンク, 음료")

export const FOR_ADULTS =
  /^(?:18 ?\+|18 plus|over[ -]?18s?|age[ _-]?(?:restrict(?:ed|ion)|verification|check)|challenge[ -]?25|id required)$/

export const BY_VOLUME = /\d ?(?:[mc]?l|ltr|lit(?:re|er)s?|pints?)(?![a-z])|\d ?(?:毫?升)/
export const BOTTLE_SIZE = /(?<!\d)(?:[1-9]\d\d ?ml|\d\d ?cl)(?![a-z])/
export const BY_WEIGHT = /\d ?(?:k?g|gms?|gr|grams?)(?![a-z])|\d ?千?克/

/** The whole of a category's name, or of each part of it. */
export const ADULTS_AISLE =
  /^(?:tobacco(?: products)?|(?:e-?)?cigarettes|cigars|vap(?:es?|ing)|e-?liquids?|shisha|fireworks|[香卷捲][烟煙]|[烟煙]草|たばこ|タバコ|담배)$/
/** The bottles of wine and spirits. */
export const LIQUOR_SIZE = /(?<![\d.])7[05] ?cl(?![a-z])/
/** What else comes in those bottles, and need not say that it is water or a soft drink. */
export const SOFT_IN_LIQUOR_SIZE = words(
  `evian, pellegrino, (?<!laurent )perrier(?! jouet), badoit, volvic, vittel, acqua panna, highland spring, hildon, harrogate, voss,
  shloer, appletiser, belvoir, bottle green, fentiman, monin, rooh afza, presse, elderflower, kombucha, tonic, sh[ae]rbat, ke[ct]j?ap`,
)
