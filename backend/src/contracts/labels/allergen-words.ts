import type { Allergen } from "./food-label"

export const CHEESES = `cheese, asiago, brie, burrata, caerphilly, camembert, cheddar, chevre, chhena,
  comte, cotija, dolcelatte, double gloucester, edam, emmental, emmentaler, emmenthal, feta, fontina,
  fromage, gorgonzola, gouda, grana padano, gruyere, halloumi, haloumi, havarti, jarlsberg, maasdam,
  manchego, mascarpone, monterey jack, mozzarella, paneer, parmesan, parmigiano, pecorino, provolone,
  quark, queso, raclette, reblochon, red leicester, ricotta, roquefort, scamorza, stilton, taleggio,
  wensleydale`

/** Words that name an allergen, or something always made from it. Plurals are found too. Write no accents. */
export const NAMES: Record<Allergen, string> = {
  celery: "celery, celeriac",
  gluten: `gluten, wheat, wholewheat, wheatflour, wheatgerm, barley, rye, oat, oatmeal, spelt, kamut,
    khorasan, durum, semolina, couscous, bulgur, bulghur, farro, freekeh, einkorn, emmer, triticale,
    seitan, atta, maida, sooji, suji, rava, wholemeal, wheaten, wheatmeal, oatcake`,
  crustaceans: `crustacean, shrimp, prawn, crab, crabmeat, lobster, crayfish, crawfish, langoustine,
    scampi, krill, belacan, belachan, terasi, kapi, saeujeot, ebi`,
  eggs: `egg, yolk, albumen, ovalbumin, lysozyme, e1105, meringue, mayonnaise, mayo, tamago,
    eggnog, omelette, omelet`,
  fish: `fish, fishcake, fishball, anchovy, anchovies, bonito, katsuobushi, niboshi, tuna, skipjack,
    salmon, cod, haddock, hake, pollock, pollack, mackerel, sardine, pilchard, herring, saury, eel,
    unagi, trout, bream, seabream, bass, seabass, snapper, tilapia, pangasius, basa, carp, catfish,
    milkfish, monkfish, swordfish, whitefish, whitebait, pomfret, croaker, threadfin, dace, plaice,
    halibut, sole, turbot, coley, whiting, kipper, sprat, bloater, barramundi, hamachi, yellowtail,
    capelin, sand lance, surimi, kamaboko, roe, caviar, tobiko, masago, mentaiko, isinglass,
    nam pla, nuoc mam, ikan bilis, bombay duck`,
  lupin: "lupin, lupine, lupini",
  milk: `milk, dairy, butter, buttermilk, butterfat, butteroil, milkfat, cream, yoghurt, yogurt,
    yoghourt, whey, casein, caseinate, lactose, lactalbumin, lactoglobulin, lactoferrin, ghee, khoa,
    khoya, mawa, kefir, lassi, dahi, raita, kulfi, creme fraiche, smetana, ayran, skyr, labneh,
    dulce de leche, bechamel, ${CHEESES}`,
  molluscs: `mollusc, mollusk, oyster, mussel, clam, cockle, scallop, conpoy, abalone, squid,
    calamari, cuttlefish, octopus, snail, whelk, winkle, conch, geoduck`,
  mustard: "mustard, dijon, karashi, sarson, zha cai, gai choi",
  nuts: `nut, almond, hazelnut, cobnut, filbert, walnut, cashew, cashewnut, pecan, brazil nut,
    pistachio, macadamia, marzipan, frangipane, praline, gianduja, nutella, badam, kaju`,
  peanuts: "peanut, groundnut, ground nut, monkey nut, arachis",
  sesame: "sesame, tahini, tahina, gingelly, gomashio, gomasio, benne",
  soya: `soya, soy, soybean, soyabean, tofu, bean curd, beancurd, edamame, miso, tempeh, natto,
    tamari, shoyu, yuba, okara, kinako, doenjang, douchi, aburaage, kecap, ketjap`,
  sulphites: `sulphite, sulfite, bisulphite, bisulfite, metabisulphite, metabisulfite, disulphite,
    sulphur dioxide, sulfur dioxide, e220, e221, e222, e223, e224, e226, e227, e228`,
}

/** Things that are often made with an allergen that their name does not give. */
export const OFTEN_IN: Partial<Record<Allergen, string>> = {
  celery: "stock cube, bouillon, curry powder",
  gluten: `soy sauce, soya sauce, shoyu, oyster sauce, hoisin, teriyaki, ponzu, kecap, ketjap,
    gochujang, doenjang, doubanjiang, miso, malt, malted, beer, shaoxing, black vinegar, nuruk, flour,
    bread, breadcrumb, panko, rusk, batter, tempura, noodle, pasta, udon, ramen, soba, somen, wonton,
    biscuit, wafer, asafoetida, hing, surimi, worcestershire sauce, spaghetti, macaroni, linguine,
    tagliatelle, penne, fusilli, lasagne, orzo, gnocchi, naan, chapati, chapatti, roti, paratha, puri,
    tortilla, pitta, pita, flatbread, baguette, brioche, sourdough, toast, crouton, bun, bao, mantou,
    dumpling, gyoza, samosa, spring roll, pancake, pastry, filo, cracker, cookie, lager, ale,
    stout`,
  crustaceans: "shellfish, seafood, xo sauce, kimchi, sambal, curry paste, tom yum paste, bagoong",
  eggs: "custard, surimi, aioli, lemon curd, brioche, hollandaise, tartare sauce, pancake",
  fish: "seafood, dashi, kimchi, ponzu, furikake, worcestershire sauce, bagoong",
  milk: `creamer, custard, white chocolate, caramel sauce, toffee, butterscotch, fudge, ganache,
    gelato, curd, pesto, margarine, naan, brioche, nutella, hollandaise, tzatziki, pancake`,
  molluscs: "shellfish, seafood, xo sauce",
  mustard: "curry powder, wasabi paste, wasabi powder, mayonnaise, panch phoron",
  nuts: "pesto, korma, baklava, nougat",
  peanuts: "satay, mixed nut, kung pao, kung po, gado gado, bombay mix",
  sesame: "furikake, shichimi, hummus, houmous, halva",
  soya: `hoisin, teriyaki, ponzu, gochujang, doubanjiang, ssamjang, black bean sauce,
    black bean paste, fermented black bean, yellow bean sauce, lecithin, e322, vegetable protein`,
  sulphites: "wine, dried apricot",
}

/** They hold one of the words above, and are something else. In UK law pine nuts are not nuts. */
export const LOOKALIKES = `oyster mushroom, oyster leaf, abalone mushroom, lobster mushroom, egg plant,
  egg fruit, crab apple, butter bean, butter lettuce, butter nut, cream of tartar, cream soda,
  custard apple, milk thistle, pine nut, tiger nut, ginkgo nut, gingko nut, coco nut, betel nut,
  kola nut, lotus nut, fox nut, shea nut, nut meg, buck wheat, bread fruit, ginger beer, ginger ale, root beer,
  rice wine, rice malt, roe deer, sunflower lecithin, rapeseed lecithin, wheat grass, milk weed,
  cheese cloth, cheese plant, fish mint`

/** Before one of `MADE_OF_ANYTHING`, these say what it is made of: coconut milk, rice flour. */
export const PLANTS = `coconut, cocoa, cacao, shea, soy, soya, soybean, almond, cashew, hazelnut, nut,
  peanut, sesame, oat, rice, hemp, pea, chickpea, gram, lentil, bean, corn, maize, potato, tapioca,
  cassava, buckwheat, millet, sorghum, chestnut, konjac, glass, kelp, lupin, mustard`

export const MADE_OF_ANYTHING =
  "milk, butter, cream, yoghurt, yogurt, curd, flour, noodle, pasta, spaghetti, tortilla"

/** Other words that packs run together with those above: wheatflakes, wholemilk. */
export const JOINED_WITH = `whole, skim, skimmed, full, dried, dry, fresh, raw, roasted, toasted, salted,
  unsalted, smoked, sweet, sour, soured, plain, white, cow, goat, sheep, buffalo, duck, hen, quail, king,
  sea, ice, flake, meal, bran, germ, grain, starch, protein, fibre, powder, solid, fat, oil, seed,
  extract, paste, sauce, stock, meat, stick, ball, cake, roll, shake, wash, shell, flavour, flavouring,
  syrup, sugar, salt, water, free`

/** They can be spelled from the words above, and are something else. */
export const NOT_JOINED = "nutmeg, cocoanut, sweetbread, wineglass"

/** These mean the same inside any longer word. Egg, nut and oat do not: veggie, minute, coating. */
export const UNMISTAKABLE = `buckwheat, wheat, gluten, barley, shrimp, prawn, lobster, anchovy, milk,
  cheese, yoghurt, yogurt, lactose, casein, squid, mustard, almond, hazelnut, walnut, cashew, pecan,
  pistachio, macadamia, peanut, groundnut, sesame, soybean, soya, tofu, celery, sulphite, sulfite`
