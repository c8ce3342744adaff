# level is in percent. Colours are spread over a room's lamps, the most telling one first.
# An animation is one of effects.yaml, and takes the colours' place on the lamps that have it.
# The model has learnt these from the sentences in models/training/text/. A new look goes in knowledge/, as one line.

# Activities
focus: {level: 100, colours: [cool, neutral]}
reading: {level: 80, colours: [warm, neutral]}
cooking: {level: 100, colours: [neutral]}
cleaning: {level: 100, colours: [daylight, cool]}
dinner: {level: 55, colours: [warm, candle]}
breakfast: {level: 75, colours: [warm, neutral]}
lunch: {level: 65, colours: [warm, neutral]}
movie night: {level: 12, colours: [warm], also: {cover: close, tv: on}}
watching tv: {level: 15, colours: [warm]}
gaming: {level: 45, colours: [purple, blue]}
board games: {level: 75, colours: [warm, neutral]}
meditation: {level: 20, colours: [amber, candle]}
yoga: {level: 45, colours: [warm, peach]}
workout: {level: 100, colours: [cool, daylight]}
bath: {level: 25, colours: [candle, amber]}
shower: {level: 85, colours: [neutral]}
pampering: {level: 30, colours: [candle, peach, teal]}
video call: {level: 90, colours: [neutral]}
makeup: {level: 95, colours: [neutral, daylight]}
shaving: {level: 95, colours: [neutral]}
dressing: {level: 90, colours: [neutral]}
detail work: {level: 100, colours: [daylight]}
repairs: {level: 100, colours: [cool]}
searching: {level: 100, colours: [daylight]}
first aid: {level: 100, colours: [neutral]}
crafts: {level: 90, colours: [neutral]}
painting: {level: 95, colours: [daylight]}
puzzle: {level: 90, colours: [neutral]}
laundry: {level: 90, colours: [neutral]}
journaling: {level: 65, colours: [warm]}
coding: {level: 85, colours: [cool]}
story time: {level: 35, colours: [warm, candle]}
playtime: {level: 85, colours: [yellow, sky, pink, green]}
music: {level: 35, colours: [amber, purple]}
rehearsal: {level: 85, colours: [warm, neutral]}
karaoke: {level: 75, colours: [magenta, blue, gold]}
prayer: {level: 35, colours: [candle, warm]}
guests: {level: 70, colours: [warm, gold], softer_at_night: true}
cocktails: {level: 35, colours: [amber, gold, rose]}
coffee break: {level: 60, colours: [warm]}
photo shoot: {level: 100, colours: [daylight, neutral]}
streaming: {level: 60, colours: [purple, cyan, magenta]}
presentation: {level: 35, colours: [neutral]}
watching sport: {level: 55, colours: [warm, neutral]}
tabletop quest: {level: 40, colours: [amber, crimson, purple]}
scrolling: {level: 20, colours: [warm]}
pet calm: {level: 25, colours: [warm]}

# Atmospheres
party: {level: 80, colours: [purple, blue, magenta, green]}
disco: {level: 80, colours: [magenta, blue, green, purple], effect: loop}
rave: {level: 80, colours: [green, purple, cyan, magenta], effect: loop}
clubbing: {level: 60, colours: [purple, blue, magenta]}
colourful: {level: 80, colours: [magenta, turquoise, yellow, blue]}
spooky: {level: 25, colours: [purple, green, orange]}
sinister: {level: 15, colours: [red, crimson]}
cinema: {level: 15, colours: [amber, crimson]}
candlelight: {level: 20, colours: [candle], animation: candle}
moody: {level: 20, colours: [indigo, crimson, amber]}
mysterious: {level: 25, colours: [indigo, violet, teal]}
dreamy: {level: 35, colours: [lavender, pink, sky]}
magical: {level: 50, colours: [violet, gold, turquoise], animation: enchant}
pastel: {level: 60, colours: [pink, mint, lavender, peach]}
neon: {level: 70, colours: [magenta, cyan, lime]}
synthwave: {level: 50, colours: [magenta, cyan, purple]}
lofi: {level: 35, colours: [lavender, peach, indigo]}
jazzy: {level: 30, colours: [amber, navy]}
elegant: {level: 50, colours: [gold, warm]}
dramatic: {level: 45, colours: [crimson, indigo, gold]}
psychedelic: {level: 70, colours: [magenta, lime, orange, violet], animation: prism}
vintage: {level: 45, colours: [amber, candle]}
futuristic: {level: 65, colours: [cyan, blue, daylight]}
gothic: {level: 20, colours: [purple, crimson]}
rock: {level: 65, colours: [red, amber, purple]}
bohemian: {level: 45, colours: [orange, amber, teal]}
minimal: {level: 70, colours: [neutral]}
airy: {level: 90, colours: [neutral, daylight]}
everyday: {level: 75, colours: [warm], softer_at_night: true}
soft glow: {level: 30, colours: [warm, peach]}
blacklight: {level: 40, colours: [violet, indigo]}
red alert: {level: 90, colours: [red]}

# Flags and teams
american flag: {level: 75, colours: [red, cool, blue]}
union jack: {level: 75, colours: [red, cool, blue]}
england: {level: 75, colours: [red, cool]}
scotland: {level: 75, colours: [blue, cool]}
wales: {level: 75, colours: [red, green, cool]}
ireland: {level: 75, colours: [green, cool, orange]}
france: {level: 75, colours: [blue, cool, red]}
germany: {level: 75, colours: [red, gold]}
italy: {level: 75, colours: [green, cool, red]}
spain: {level: 75, colours: [red, yellow]}
portugal: {level: 75, colours: [red, green]}
netherlands: {level: 75, colours: [orange, red, cool, blue]}
belgium: {level: 75, colours: [red, yellow]}
switzerland: {level: 75, colours: [red, cool]}
sweden: {level: 75, colours: [blue, yellow]}
norway: {level: 75, colours: [red, cool, blue]}
denmark: {level: 75, colours: [red, cool]}
finland: {level: 75, colours: [blue, cool]}
poland: {level: 75, colours: [red, cool]}
ukraine: {level: 75, colours: [blue, yellow]}
greece: {level: 75, colours: [blue, cool]}
turkish flag: {level: 75, colours: [red, cool]}
canada: {level: 75, colours: [red, cool]}
mexico: {level: 75, colours: [green, cool, red]}
brazil: {level: 80, colours: [green, yellow, blue]}
argentina: {level: 80, colours: [sky, cool, gold]}
colombia: {level: 75, colours: [yellow, blue, red]}
jamaica: {level: 75, colours: [green, gold]}
rasta: {level: 60, colours: [red, gold, green]}
india: {level: 75, colours: [orange, cool, green]}
pakistan: {level: 75, colours: [green, cool]}
china: {level: 75, colours: [red, yellow]}
japan: {level: 75, colours: [red, cool]}
south korea: {level: 75, colours: [cool, red, blue]}
philippines: {level: 75, colours: [blue, red, yellow]}
australia: {level: 75, colours: [green, gold]}
south africa: {level: 75, colours: [green, gold, red, blue]}
nigeria: {level: 75, colours: [green, cool]}
european flag: {level: 75, colours: [blue, gold]}
trans pride: {level: 75, colours: [sky, pink, cool]}
bi pride: {level: 65, colours: [magenta, purple, blue]}
manchester united: {level: 75, colours: [red, cool]}
manchester city: {level: 75, colours: [sky, cool]}
liverpool: {level: 75, colours: [red]}
arsenal: {level: 75, colours: [red, cool]}
chelsea: {level: 75, colours: [blue, cool]}
tottenham: {level: 75, colours: [cool, navy]}
west ham: {level: 70, colours: [crimson, sky]}
celtic: {level: 75, colours: [green, cool]}
barcelona: {level: 75, colours: [blue, crimson]}
real madrid: {level: 80, colours: [cool, gold]}
bayern munich: {level: 75, colours: [red, cool, blue]}
dortmund: {level: 80, colours: [yellow]}
psg: {level: 75, colours: [navy, red, cool]}
milan: {level: 70, colours: [red, crimson]}
inter: {level: 70, colours: [blue, navy]}
boca juniors: {level: 75, colours: [blue, gold]}
lakers: {level: 75, colours: [purple, gold]}
boston celtics: {level: 75, colours: [green, cool]}
chicago bulls: {level: 75, colours: [red, cool]}
warriors: {level: 75, colours: [blue, gold]}
knicks: {level: 75, colours: [blue, orange]}
chiefs: {level: 75, colours: [red, gold]}
dallas cowboys: {level: 75, colours: [navy, cool]}
packers: {level: 75, colours: [green, gold]}
eagles: {level: 70, colours: [teal, green, cool]}
patriots: {level: 75, colours: [navy, red, cool]}
steelers: {level: 75, colours: [gold, yellow]}
niners: {level: 75, colours: [red, gold]}
seahawks: {level: 70, colours: [navy, lime]}
yankees: {level: 70, colours: [navy, cool]}
red sox: {level: 75, colours: [red, navy]}
dodgers: {level: 75, colours: [blue, cool]}
maple leafs: {level: 75, colours: [blue, cool]}
ferrari: {level: 80, colours: [red, yellow]}
super kings: {level: 80, colours: [yellow, blue]}

# Feelings
cozy: {level: 40, colours: [candle, warm]}
relax: {level: 40, colours: [warm, amber]}
calm: {level: 30, colours: [warm, candle]}
cheerful: {level: 85, colours: [gold, warm, peach]}
energize: {level: 100, colours: [cool, daylight]}
wake up: {level: 100, colours: [cool]}
gentle morning: {level: 40, colours: [warm, peach]}
wind down: {level: 25, colours: [amber, candle]}
bedtime: {level: 8, colours: [amber, candle], never_brighter: true}
night light: {level: 4, colours: [amber], never_brighter: true}
baby asleep: {level: 5, colours: [candle], never_brighter: true}
night feed: {level: 8, colours: [amber, candle], never_brighter: true}
headache: {level: 10, colours: [warm], never_brighter: true, stays_dark: true}
hangover: {level: 10, colours: [warm], never_brighter: true, stays_dark: true}
tired eyes: {level: 25, colours: [warm], never_brighter: true, stays_dark: true}
comfort: {level: 35, colours: [warm, peach]}
sick day: {level: 20, colours: [warm], never_brighter: true}
low sensory: {level: 15, colours: [warm], never_brighter: true, stays_dark: true}
nap: {level: 6, colours: [candle], never_brighter: true, stays_dark: true}
reassuring: {level: 70, colours: [warm]}
romantic: {level: 25, colours: [candle, rose, red]}
sultry: {level: 20, colours: [red, magenta]}
celebration: {level: 85, colours: [gold, magenta, orange]}
welcome home: {level: 70, colours: [warm], softer_at_night: true}
inspired: {level: 75, colours: [turquoise, gold, magenta]}
melancholy: {level: 20, colours: [blue, indigo]}
nostalgic: {level: 40, colours: [amber, gold]}
refreshing: {level: 80, colours: [cool, mint, sky]}
toasty: {level: 50, colours: [amber, orange, candle]}
confident: {level: 85, colours: [gold, orange]}

# Nature
sunset: {level: 55, colours: [orange, pink, purple]}
sunrise: {level: 60, colours: [peach, gold, rose]}
ocean: {level: 60, colours: [blue, turquoise, teal]}
underwater: {level: 45, colours: [blue, cyan, teal], animation: underwater}
forest: {level: 50, colours: [green, emerald, lime]}
campfire: {level: 40, colours: [orange, amber, red], animation: fire}
fireplace: {level: 35, colours: [amber, orange, candle], animation: fire}
outer space: {level: 30, colours: [indigo, purple, blue], animation: cosmos}
northern lights: {level: 40, colours: [green, teal, violet]}
beach: {level: 80, colours: [gold, turquoise, sky]}
rainbow: {level: 80, colours: [red, yellow, green, blue]}
autumn: {level: 55, colours: [orange, amber, crimson]}
spring: {level: 80, colours: [mint, pink, yellow]}
winter: {level: 65, colours: [cool, sky, blue]}
summer: {level: 90, colours: [yellow, gold, sky]}
moonlight: {level: 15, colours: [cool, sky, navy]}
starry night: {level: 15, colours: [navy, indigo, gold]}
tropical: {level: 80, colours: [turquoise, lime, coral, yellow]}
jungle: {level: 50, colours: [emerald, lime, green]}
lava: {level: 50, colours: [red, orange, crimson]}
inferno: {level: 75, colours: [red, orange, yellow], animation: fire}
thunderstorm: {level: 30, colours: [indigo, navy, cool]}
rainy day: {level: 40, colours: [sky, cool, blue]}
mist: {level: 35, colours: [cool, lavender]}
sunshine: {level: 100, colours: [yellow, gold, daylight]}
clear skies: {level: 90, colours: [sky, daylight]}
golden hour: {level: 60, colours: [gold, amber, peach]}
twilight: {level: 30, colours: [indigo, violet, rose]}
arctic: {level: 75, colours: [cyan, cool, sky]}
desert: {level: 70, colours: [amber, gold, orange]}
savanna: {level: 60, colours: [gold, orange, amber]}
mountain: {level: 75, colours: [sky, cool, green]}
meadow: {level: 75, colours: [lime, yellow, lavender]}
coral reef: {level: 65, colours: [turquoise, coral, yellow]}
deep sea: {level: 15, colours: [navy, blue, teal], animation: underwater}
lagoon: {level: 70, colours: [turquoise, cyan, mint]}
waterfall: {level: 60, colours: [cyan, teal, green]}
swamp: {level: 30, colours: [green, lime, teal]}
cave: {level: 15, colours: [amber, indigo]}
fireflies: {level: 15, colours: [lime, gold], animation: sparkle}
mars: {level: 45, colours: [red, orange]}
eclipse: {level: 15, colours: [crimson, amber]}
cherry blossom: {level: 65, colours: [pink, rose, warm]}
lavender fields: {level: 55, colours: [lavender, purple, green]}
rose garden: {level: 55, colours: [rose, red, pink]}
sunflower: {level: 85, colours: [yellow, gold, green]}
tulip: {level: 75, colours: [red, yellow, pink]}
peacock: {level: 55, colours: [teal, blue, emerald, gold]}
flamingo: {level: 70, colours: [pink, coral]}
cotton candy: {level: 70, colours: [pink, sky]}
candy shop: {level: 80, colours: [pink, lime, yellow, cyan]}
ice cream: {level: 75, colours: [pink, mint, peach]}
watermelon: {level: 70, colours: [rose, green, red]}
citrus: {level: 85, colours: [yellow, orange, lime]}
berry: {level: 50, colours: [crimson, purple, magenta]}
vineyard: {level: 35, colours: [crimson, purple, gold]}
candy cane: {level: 75, colours: [red, cool]}
honey: {level: 55, colours: [gold, amber]}
jewel: {level: 55, colours: [emerald, crimson, blue, purple]}
amethyst: {level: 45, colours: [purple, violet, lavender]}
opal: {level: 65, colours: [mint, pink, sky, lavender], animation: opal}

# Occasions
christmas: {level: 70, colours: [red, green, gold]}
halloween: {level: 45, colours: [orange, purple, green]}
birthday: {level: 80, colours: [pink, yellow, cyan, purple]}
valentine: {level: 40, colours: [red, pink, rose]}
new year: {level: 75, colours: [gold, cool, purple]}
easter: {level: 80, colours: [yellow, pink, lavender, mint]}
thanksgiving: {level: 65, colours: [amber, orange, gold]}
diwali: {level: 75, colours: [gold, orange, magenta]}
hanukkah: {level: 70, colours: [blue, cool, gold]}
lunar festival: {level: 75, colours: [red, gold]}
eid: {level: 75, colours: [emerald, gold]}
ramadan: {level: 50, colours: [amber, gold, emerald]}
holi: {level: 90, colours: [magenta, yellow, green, cyan]}
shamrock: {level: 70, colours: [green, emerald, gold]}
independence day: {level: 80, colours: [red, cool, blue]}
bonfire night: {level: 50, colours: [orange, red, gold], animation: fire}
fireworks: {level: 75, colours: [gold, red, blue, magenta]}
mardi gras: {level: 75, colours: [purple, green, gold]}
carnival: {level: 85, colours: [yellow, magenta, green, turquoise]}
marigold: {level: 60, colours: [orange, magenta, purple]}
fiesta: {level: 80, colours: [red, green, yellow, magenta]}
pride: {level: 85, colours: [red, yellow, green, purple]}
wedding: {level: 70, colours: [warm, gold, rose]}
anniversary: {level: 40, colours: [rose, gold, candle]}
baby shower: {level: 75, colours: [pink, sky, mint]}
graduation: {level: 80, colours: [gold, blue]}
kwanzaa: {level: 65, colours: [red, green]}
oktoberfest: {level: 75, colours: [blue, cool, amber]}
lantern festival: {level: 50, colours: [amber, red, gold]}
nowruz: {level: 80, colours: [green, gold, turquoise]}
midsummer: {level: 80, colours: [gold, green, sky]}
shabbat: {level: 50, colours: [candle, warm]}
mothers day: {level: 70, colours: [pink, rose, peach]}
advent: {level: 40, colours: [purple, candle, rose]}

# Places
cyberpunk: {level: 50, colours: [magenta, cyan, purple]}
tokyo: {level: 60, colours: [magenta, blue, red]}
paris: {level: 45, colours: [gold, warm, rose]}
new york: {level: 60, colours: [yellow, blue, magenta]}
miami: {level: 65, colours: [pink, turquoise]}
las vegas: {level: 75, colours: [gold, red, magenta]}
hollywood: {level: 70, colours: [gold, red]}
moroccan: {level: 45, colours: [amber, crimson, teal]}
santorini: {level: 85, colours: [blue, daylight, sky]}
tuscany: {level: 60, colours: [amber, gold, peach]}
hawaii: {level: 70, colours: [coral, turquoise, yellow]}
havana: {level: 60, colours: [amber, coral, turquoise]}
bollywood: {level: 80, colours: [magenta, orange, gold]}
egypt: {level: 55, colours: [gold, amber, turquoise]}
jazz club: {level: 25, colours: [amber, navy, crimson]}
pub: {level: 40, colours: [amber, warm]}
coffee shop: {level: 55, colours: [warm, amber]}
diner: {level: 75, colours: [red, turquoise, pink]}
arcade: {level: 55, colours: [blue, magenta, yellow]}
circus: {level: 85, colours: [red, yellow, blue]}
cabaret: {level: 35, colours: [red, crimson, gold]}
cathedral: {level: 40, colours: [blue, crimson, gold]}
log cabin: {level: 40, colours: [amber, candle]}
gatsby: {level: 55, colours: [gold, amber, emerald]}
seventies: {level: 55, colours: [orange, gold, amber]}
medieval: {level: 30, colours: [amber, candle, crimson]}
wild west: {level: 55, colours: [amber, orange]}
steampunk: {level: 40, colours: [amber, gold, teal]}
film noir: {level: 20, colours: [cool, navy]}
pirate: {level: 35, colours: [amber, teal, crimson]}
matrix: {level: 40, colours: [green, emerald]}
star wars: {level: 50, colours: [blue, red]}
starship: {level: 60, colours: [cool, blue, cyan]}
hogwarts: {level: 40, colours: [gold, candle, crimson]}
middle earth: {level: 45, colours: [green, gold, amber]}
upside down: {level: 25, colours: [red, navy]}
barbie: {level: 80, colours: [pink, magenta, rose]}
ice palace: {level: 70, colours: [sky, cyan, lavender]}
pandora: {level: 35, colours: [cyan, blue, violet]}
gotham: {level: 25, colours: [navy, yellow]}
superhero: {level: 80, colours: [red, blue, gold]}
tron: {level: 45, colours: [cyan, orange]}
fairyland: {level: 45, colours: [lavender, pink, mint]}
unicorn: {level: 70, colours: [pink, lavender, sky]}
mermaid: {level: 55, colours: [turquoise, purple, teal]}
alien: {level: 35, colours: [lime, green, purple]}
minecraft: {level: 70, colours: [green, lime, sky]}
