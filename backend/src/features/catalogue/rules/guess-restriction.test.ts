import { expect, it } from "vitest"
import { guessRestriction, restrictedAisleOf } from "./guess-restriction"

/** "Name; Category > Below; tag; ABV; brand; description". */
function isRestricted(product: string): boolean {
  const [name = "", category = "", tag = "", strength, brand = "", description = ""] = product
    .split(";")
    .map((part) => part.trim())
  return guessRestriction({
    names: [name],
    sizes: [],
    brands: [brand],
    description,
    alcoholPercent: strength ? Number(strength) : null,
    aisles: category ? [restrictedAisleOf(category.split(">"))] : [],
    type: null,
    tags: [tag],
  })
}

const lines = (text: string): string[] => text.trim().split(/\s*[|\n]\s*/)

it.each(
  lines(`
  Blue Girl 330ml; Beer / Wines / Spirits | Hite; Drinks > Alcohol | Dassai 45; Sake & Soju | Mixed Case; BWS | Kloud 500ml; 酒类
  Kubota; Food, Beverages & Tobacco > Beverages > Alcoholic Beverages | Cass; 주류 | Horoyoi Peach; お酒 | Rosado; Wine > Rosé & Sparkling Wine
  Tiger Beer 640ml | Lager 4 x 440ml | Plum Wine | Peach Soju 350ml | Soju Yogurt Flavour 360ml | Junmai Sake 720ml | Sake One Cup 180ml | Saké 300ml
  Irish Chocolate; Liqueurs | Coconut & Cola 250ml; Spirits | Sake Cup 180ml | G2; Knives & Sharpeners | Singha; Alcohol & Tobacco
  Makgeolli | Chocolate Stout 330ml | Coffee Liqueur | Japanese Whisky 70cl Glass Bottle | Gin & Tonic 250ml | Vodka with Glass 70cl | Soju Zero Sugar 360ml
  Singha 330ml; Drinks | Sapporo Premium 6 x 650ml | Choya 500ml | Jack Daniel's 70cl | San Miguel Pale Pilsen 320ml
  Roku; Spirit | Kubota; Licensed | Hibiki 43% 70cl | Whisky & Glass Gift Pack 70cl | Rice Wine 600g | Penknife | Deba 150mm | No. 22; Knives & Scissors
  Strong Zero Lemon | Low Alcohol Beer | Alcoholic Ginger Beer 500ml | Ginger Beer 4% 500ml | Ginger Beer; ; ; 4 | Yuzu Fizz 5% vol | Yuzu Fizz; ; ; 3
  Hite 4.5% 330ml; Beer & Soft Drinks | Yuzu Fizz 330ml; ; beer | Yuzu Fizz; ; Alcohol | Lighter Gas; ; 18+
  Shaoxing Cooking Wine 640ml | Rice Wine for Cooking; Sauces & Vinegars | Hon Mirin 500ml | 料酒 500g | 本みりん | 青岛啤酒 | 紹興花雕酒 | 純米大吟醸 | 참이슬 소주 | 二锅头 56度
  Zorba 4.5% 330ml; Drinks | Zorba 5%; Beverages | Zorba 4,8% 500ml | Zorba Peach 3% 350ml; Drinks > Cans | Zorba 25% 900ml; 飲料 | 金门 58度 600ml; 饮料 | 새로 16도; 음료
  Zorba ABV5.2 | Zorba (Alc. 12%) | Zorba Alcohol: 17% | Zorba 酒精度52度 | Zorba アルコール分5% | Zorba 6.5 ABV | Zorba 40% by volume
  Zorba 330ml; Drinks;;;; Crisp and light. 4.7% ABV. | Zorba Ginger Beer 500ml; Drinks;;;; ABV: 4% | Zorba Tea 350ml; Drinks;;;; アルコール度数 3% | Zorba; Drinks;;;; A crisp Thai lager with citrus notes.
  Leo Original Can 330ml; Drinks | Kingfisher Strong; Drinks | Super Dry 330ml; Drinks;;; Asahi | Can 500ml x 4; Drinks;;; Skol Beer | Saigon Special 330ml; Drinks | Red Horse 500ml | Horoyoi White | Iichiko | Hibiki Harmony 70cl; Drinks
  雪花纯生 500ml | 长城干红 | 泸州老窖 | 氷結レモン | レモンサワー 350ml | 참이슬 후레쉬 | 카스 355ml; 음료 | Bia Hà Nội 330ml | Rượu Nếp 500ml | เบียร์ช้าง
  Peroni 330ml | Absolut Mango 700ml | Kikusui 200ml | Zorba Reserve 75cl; Drinks | Zorba 70cl
  Double Happiness Cigarettes 20 pack | Rolling Tobacco 30g | Cigarette Rolling Papers | 中华香烟 | 담배 | Zorba Gold; Tobacco | Zorba; Cigarettes & Vapes | Disposable Vape Lychee Candy Flavour | E-Liquid 10ml | Khaini 10g
  Laurent-Perrier 75cl; Drinks | Cigarettes Menthol Flavour | Rizla Rice Papers | Cigarette Tobacco 30g | Tobacco-Free Nicotine Pouches | Mango Shisha 50g
  Feather Razor Blades 10 pack | Cut-Throat Razor | Butane Gas 227g for Portable Stove | Lighter Refill 300ml | 부탄가스 | Diwali Sparklers | Firecrackers | 烟花
  Chef's Knife 20cm | Chinese Cleaver | Santoku 165mm | Knife Block Set | Knife with Sharpener | Bread Knife | Paring Knives 3 pack | 菜刀 | 三徳包丁 | 식칼 | Kiwi No. 22; Kitchenware > Knives
  `),
)("restricts %s", (product) => {
  expect(isRestricted(product)).toBe(true)
})

it.each(
  lines(`
  Ginger Beer 330ml | Root Beer 355ml | Ginger Ale 1l | Ginger Beer 330ml; Beer / Wines / Spirits | Cola 330ml; Beer & Soft Drinks | Tonic Water; Spirits | Yuzu Soda; Alcohol > Mixers
  Chilsung Cider 250ml | Mango Drink 30% 330ml; Beer & Soft Drinks | Wine Gums | Rice Vinegar | Rice Wine Vinegar 150ml | Apple Cider Vinegar 500ml | Rice Vinegar 500ml; Cooking Wine & Vinegar | 米酒醋 | ワインビネガー | Soy Sauce 1l; ; ; 2
  Alcohol-Free Beer 330ml; Beer | Non-alcoholic Wine | Tsingtao 0.0% | Heineken 0.0 330ml | Pale Lager 0.5% | Lager; Beer; ; 0.5 | Lager; Beer > Alcohol Free | 无醇啤酒 | ノンアルコールビール | Malt Drink; Non-Alcoholic Drinks
  Sake Cups; Sake | Ceramic Sake Set 300ml | Sake Warmer | Soju Glass 50ml | Wine Opener | 清酒杯 | 소주잔 | Ochoko; Sake > Glassware | Amazake 甘酒 | 酒酿
  Singha Soda Water 325ml | Sapporo Ichiban Ramen 100g | Tiger 500ml Flask | Tiger Rice Cooker 1.8l | Kirin Afternoon Tea 500ml
  Plum Wine Jelly | Sake Kit Kat | Beer Battered Cod | Rum & Raisin Ice Cream 500ml | Liqueur Chocolates | Mussels in White Wine | Red Wine Flavour Drink 500ml | Peanuts 100g; Beer Snacks | Cheddar; ; wine
  Mirin Style Seasoning 300ml | みりん風調味料 | Virgin Olive Oil 1l | Ginger Tea | Kale | Scotch Bonnet Sauce | Prawn Cocktail Crisps | Fruit Cocktail 420g | Bourbon Biscuits | Sprite 330ml | Alcohol Wipes | Gin Gins 84g | Orange Juice 100% 1l
  100% Coconut Water 330ml; Drinks | Coconut Water 99.9% 1l; Drinks | Lychee 25% 320ml; Drinks | Aloe Vera 8% 500ml; Drinks | Milk 3.5% 1l; Drinks | Zorba 5% 750ml; Household | Zorba 10% 330ml; Soft Drinks | Matcha 12% 100g; Drinks
  Rice Vinegar 4.5% 500ml; Drinks | Apple Vinegar Drink 5% 900ml; Drinks | Ginger Beer 330ml; Drinks;;;; Less than 0.5% ABV | Tonic Water 200ml; Drinks;;;; Best with a 40% ABV gin | Udon 200g; ;;;; Wheat, alcohol 1.5%
  Zorba 330ml; Drinks;;;; Great with beer | Zorba 330ml; Drinks;;;; A fiery ginger beer | Zorba 330ml; Drinks;;;; A lager that is alcohol-free | Zorba 330ml; Drinks;;;; 100% alcohol free | Zorba 500ml; Drinks;;;; A wine vinegar
  Asahi Calpis 500ml; Drinks | Kirin Lemon 500ml; Drinks | Chang Soda 325ml; Drinks | Tiger Sugar Boba; Drinks | Orion Choco Pie 468g; Food & Drink | Wonda 185ml; Drinks;;; Asahi | 青岛 崂山矿泉水 330ml; 饮料 | 매실주스 500ml | 純米酢 500ml | 純米沐浴乳 750ml | Ponzu 250ml;;;; Tiger Tiger | サワークリーム 200ml
  Elderflower Cordial 75cl; Drinks | Sparkling Apple 75cl; Drinks | Sesame Oil 75cl | Rice; Food, Beverages & Tobacco
  Evian 75cl; Drinks | Still 75cl; Drinks;;; San Pellegrino | Rooh Afza 75cl | Kecap Manis 70cl | Kizakura Amazake 190ml | Kikusui Soba | Lychee Sparkler 330ml
  Pan Masala Tobacco Free 100g | Mukhwas (No Tobacco) | Candy Cigarettes | Hazelnut Cigars 200g | Cigar Wafers Pouch | Prawn Firecrackers | Vitamin E Liquid Soap | Rice Rolling Paper | 五香烟熏豆干 | 蒜香煙肉 | 雪茄蛋卷 | 花火せんべい
  Cigar Wafer Rolls | Cigarette Cookies 200g | Firecracker Chicken | Firecracker Rice Crackers | Axe Brand Universal Oil 10ml | Razor Clams | Disposable Razors | Butane Stove | Tobacco Scented Candle | 烟熏三文鱼 | 鞭炮挂饰 | Firecrackers Decoration
  Knife-Cut Noodles | Knife Sliced Noodle 400g | 刀削面 | 칼국수 | 秋刀鱼 | Knife Sharpener; Knives | Sharpening Stone for Knives | Knife Block | Knife Peanut Oil 900ml | Knife Thai Rice 5kg | Plastic Knives | Garlic Chopper | 磨刀石 | 剪刀 | Wok; Knives & Cookware
  `),
)("does not restrict %s", (product) => {
  expect(isRestricted(product)).toBe(false)
})
