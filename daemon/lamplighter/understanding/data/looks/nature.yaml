sunset:
  level: 55
  colours: [orange, pink, purple]
  say:
    - give me a sunset
    - like the sun going down over the hills
    - sundown colours in here
    - I want that sky you get at the end of the day
    - paint the room like the evening horizon
    - sunset mode
    - I missed the sun setting, can you recreate it
    - when the clouds catch fire just before dark
    - please make like the sun is going to sleep in the sea
    - any chance of a nice sunset glow
sunrise:
  level: 60
  colours: [peach, gold, rose]
  say:
    - make it look like a sunrise
    - dawn colours
    - the sun just peeking over the horizon
    - I'd love daybreak in this room
    - first light over the fields
    - do a sunup kind of thing
    - like the sky when the birds start singing
    - I never get to see the dawn, show me one
    - rising sun please
    - that blush in the east at the crack of dawn
ocean:
  level: 60
  colours: [blue, turquoise, teal]
  say:
    - ocean mode
    - I miss the sea
    - make the room feel like rolling waves
    - out in the middle of the Atlantic
    - can we go nautical
    - open water as far as you can see
    - give me Pacific colors
    - I wish I were sailing
    - something like the sea in here, you know, surf and spray
    - the tide's coming in
underwater:
  level: 45
  colours: [blue, cyan, teal]
  say:
    - make it look like we're underwater
    - under the sea!
    - I want to swim with the fishes
    - turn this room into an aquarium
    - scuba diving lights
    - like living in a fish tank
    - the kids are playing submarines
    - take us beneath the waves
    - how a diver sees it, looking up at the surface
    - welcome to Atlantis
forest:
  level: 50
  colours: [green, emerald, lime]
  say:
    - make this place a forest
    - I fancy a walk in the woods
    - sunlight through the leaves
    - woodland colours
    - surround me with tall pines
    - bring the trees in here
    - I need some nature, moss and ferns and stuff
    - like a shady glade
    - forest vibes
    - I want feel like between many trees
campfire:
  level: 40
  colours: [orange, amber, red]
  say:
    - like a campfire
    - I want to feel as if we're toasting marshmallows outdoors
    - we're camping indoors tonight
    - s'mores time!
    - gather round the fire, everyone
    - make the room glow like a fire pit
    - campfire mode
    - tents and guitars and burning sticks
    - I miss nights round the fire at scout camp
    - could you do a bonfire kind of glow
fireplace:
  level: 35
  colours: [amber, orange, candle]
  say:
    - pretend we have a fireplace
    - logs crackling in the hearth
    - fireside glow please
    - I wish we had a wood burner
    - like an open fire in here
    - firelight
    - I want to put my feet up by a roaring fire
    - glowing embers in the grate
    - make it as from the chimney fire
    - light the room like a yule log burning
outer space:
  level: 30
  colours: [indigo, purple, blue]
  say:
    - take me to outer space
    - make the room a galaxy
    - I want to float among the planets
    - cosmic colours
    - like a nebula
    - my son wants to be an astronaut tonight
    - deep space mode
    - three two one blast off!
    - the Milky Way in here please
    - somewhere far out in the universe
northern lights:
  level: 40
  colours: [green, teal, violet]
  say:
    - show me the northern lights
    - aurora borealis
    - those shimmering curtains in the Arctic sky
    - I've always wanted to see the aurora
    - make the ceiling like a night in Tromso
    - polar lights please
    - can this room do the aurora thing
    - like the sky over Iceland when it dances
    - the aurora's out and it's cloudy here, typical, do it indoors
    - southern lights mode
beach:
  level: 80
  colours: [gold, turquoise, sky]
  say:
    - take me to the beach
    - sand and surf
    - I wish I was at the seaside
    - make it beachy in here
    - deckchairs and buckets and spades
    - surf's up, dude
    - I want sand between my toes
    - like lying on a towel by the shore
    - coastal colors please
    - we can't go to the coast so bring it to this room
rainbow:
  level: 80
  colours: [red, yellow, green, blue]
  say:
    - make a rainbow
    - every colour of the rainbow please
    - like light through a prism
    - my little girl wants a rainbow in here
    - the whole spectrum
    - somewhere over the rainbow
    - Roy G Biv
    - that arc in the sky after the rain
    - rainbow lights!
    - can each lamp be a stripe of a rainbow
autumn:
  level: 55
  colours: [orange, amber, crimson]
  say:
    - autumn colours
    - make it feel like fall
    - the leaves are turning
    - pumpkin spice season is here!
    - something autumnal for the room
    - like New England foliage in October
    - conkers and crunchy leaves
    - it's sweater weather, match it
    - harvest time
    - I'd like fall vibes in here
spring:
  level: 80
  colours: [mint, pink, yellow]
  say:
    - spring has sprung!
    - springtime colours
    - make the room feel like April
    - new buds and lambs in the fields
    - I'm so ready for spring
    - fresh shoots and first flowers
    - something springlike please
    - winter's finally over, show it
    - like a May morning in here
    - give the season when everything blooms
winter:
  level: 65
  colours: [cool, sky, blue]
  say:
    - winter wonderland
    - make it wintry in here
    - like a crisp frosty January
    - it's snowing!
    - snowflakes and snowmen
    - I want the room to look like fresh snow
    - winter theme please
    - Jack Frost has been
    - a blizzard blowing through
    - I miss proper snowy winters
summer:
  level: 90
  colours: [yellow, gold, sky]
  say:
    - make it feel like summer
    - summertime!
    - I miss July
    - long hot days and lemonade
    - something summery for this room
    - school's out, it's summer vacation
    - bring on the heatwave
    - pretend it's the middle of August
    - summer vibes please
    - I'm sick of the cold season, give me the opposite
moonlight:
  level: 15
  colours: [cool, sky, navy]
  say:
    - moonlight please
    - like a full moon through the window
    - bathe the room in moonbeams
    - a pale silvery night
    - I want it moonlit in here
    - lunar glow
    - as if only the moon was shining
    - clair de lune
    - take me to the moon
    - make light like from the moon
starry night:
  level: 15
  colours: [navy, indigo, gold]
  say:
    - a sky full of stars
    - let's go stargazing
    - like Van Gogh's Starry Night
    - I want to sleep under the constellations
    - turn the room into a planetarium
    - starlight
    - the night sky, way out in the country
    - twinkle twinkle little star
    - midnight sky in here
    - there's a meteor shower tonight, match it
tropical:
  level: 80
  colours: [turquoise, lime, coral, yellow]
  say:
    - go tropical
    - palm trees and coconuts
    - I want an island paradise in here
    - like a holiday in the Caribbean
    - parrots and pineapples
    - take me to the tropics
    - pina colada colours
    - somewhere hot and exotic like Bali
    - could this room be a desert island
    - I'm dreaming of Barbados
jungle:
  level: 50
  colours: [emerald, lime, green]
  say:
    - welcome to the jungle
    - like the Amazon rainforest
    - vines and monkeys everywhere
    - the kids are playing Tarzan
    - make the room lush and overgrown
    - jungle theme
    - under a steamy canopy
    - we're explorers hacking through the undergrowth
    - I want rain forest in here
    - where the tigers and toucans live
lava:
  level: 50
  colours: [red, orange, crimson]
  say:
    - lava mode
    - the floor is lava!
    - like a volcano erupting
    - molten magma in here
    - I want to stand at the rim of Mount Etna
inferno:
  level: 75
  colours: [red, orange, yellow]
  say:
    - make it look like the room's ablaze
    - flames everywhere
    - fiery colours
    - hot as hell
    - a raging inferno please
thunderstorm:
  level: 30
  colours: [indigo, navy, cool]
  say:
    - like a thunderstorm
    - thunder and lightning!
    - make it stormy in here
    - dark clouds rolling in
    - there's a tempest brewing
    - storm mode
    - I love a good electrical storm
    - as if a hurricane was on the way
    - wild weather at night, that look
    - bolts cracking across the sky
rainy day:
  level: 40
  colours: [sky, cool, blue]
  say:
    - like a rainy afternoon
    - drizzle on the windowpane
    - I want the room to feel like rain
    - puddles and umbrellas
    - monsoon mood
mist:
  level: 35
  colours: [cool, lavender]
  say:
    - make it misty
    - fog rolling over the moor
    - a hazy grey morning
    - like being inside a cloud
    - proper pea souper in here
sunshine:
  level: 100
  colours: [yellow, gold, daylight]
  say:
    - bring the sunshine in
    - like a sunny day
    - it's so grey outside, I need some sun
    - fill the room with sunbeams
    - here comes the sun
clear skies:
  level: 90
  colours: [sky, daylight]
  say:
    - not a cloud in the sky
    - blue skies please
    - like lying on my back looking at the sky
    - fluffy clouds on a fine day
    - open up the ceiling to the heavens
golden hour:
  level: 60
  colours: [gold, amber, peach]
  say:
    - golden hour please
    - that low sun photographers love
    - late afternoon light slanting in
    - magic hour in here
    - make everything look sun kissed
twilight:
  level: 30
  colours: [indigo, violet, rose]
  say:
    - twilight
    - like dusk settling
    - the blue hour
    - just after the sun has gone and before the stars
    - I'd like the gloaming in this room
arctic:
  level: 75
  colours: [cyan, cool, sky]
  say:
    - make it look like the Arctic
    - glaciers and icebergs
    - I want an igloo in here
    - icy please
    - where the penguins and polar bears live
desert:
  level: 70
  colours: [amber, gold, orange]
  say:
    - like the Sahara
    - sand dunes for miles
    - desert colours in here
    - camels and scorching heat
    - take me to the Arizona canyons
savanna:
  level: 60
  colours: [gold, orange, amber]
  say:
    - we're going on safari
    - savanna mode
    - like the Serengeti
    - acacia trees and giraffes
    - make the room the Lion King
mountain:
  level: 75
  colours: [sky, cool, green]
  say:
    - up in the mountains
    - alpine colours
    - I miss hiking the Rockies
    - the view from the summit
    - make it like the Swiss Alps in here
meadow:
  level: 75
  colours: [lime, yellow, lavender]
  say:
    - a wildflower meadow
    - long grass and buttercups
    - I'd love to be in the countryside
    - we're having an indoor picnic
    - make this room a field of daisies
coral reef:
  level: 65
  colours: [turquoise, coral, yellow]
  say:
    - like a coral reef
    - snorkelling with the clownfish
    - Finding Nemo colours
    - put the Great Barrier Reef in here
    - anemones and bright little fish
deep sea:
  level: 15
  colours: [navy, blue, teal]
  say:
    - the very bottom of the ocean
    - deep sea mode
    - down in the Mariana Trench
    - where the anglerfish lurk
    - sink the room into the abyss
lagoon:
  level: 70
  colours: [turquoise, cyan, mint]
  say:
    - a still lagoon
    - like the water in the Maldives
    - crystal clear shallows
    - I want a swimming pool shimmer in here
    - Bora Bora please
waterfall:
  level: 60
  colours: [cyan, teal, green]
  say:
    - like a waterfall
    - a stream tumbling over rocks
    - sit me by the river
    - lakeside colours for the room
    - Niagara mode
swamp:
  level: 30
  colours: [green, lime, teal]
  say:
    - make it swampy
    - down on the bayou
    - a murky bog in here
    - Shrek's home
    - alligators and marsh gas
cave:
  level: 15
  colours: [amber, indigo]
  say:
    - like a cave
    - we're going spelunking
    - stalactites by torchlight
    - turn the room into a cavern
    - deep in an underground grotto
fireflies:
  level: 15
  colours: [lime, gold]
  say:
    - fireflies please
    - lightning bugs on a June night
    - like glow worms in here
    - little glowing insects in the hedge
    - I remember catching fireflies in a jar
mars:
  level: 45
  colours: [red, orange]
  say:
    - life on Mars
    - the red planet
    - make the room Martian
    - like the rover's just landed
    - rusty dust on another world
eclipse:
  level: 15
  colours: [crimson, amber]
  say:
    - like an eclipse
    - blood moon tonight!
    - when the moon covers the sun
    - totality in here
    - that ring of corona in a dark sky
cherry blossom:
  level: 65
  colours: [pink, rose, warm]
  say:
    - cherry blossoms
    - sakura season is here
    - like petals drifting down in Kyoto
    - we're doing hanami indoors
    - fill the room with blossom
lavender fields:
  level: 55
  colours: [lavender, purple, green]
  say:
    - like the lavender fields
    - take me to Provence
    - rows of lavender in bloom
    - wisteria and lilacs hanging everywhere
    - a French flower farm in here
rose garden:
  level: 55
  colours: [rose, red, pink]
  say:
    - a rose garden
    - like a dozen roses
    - scatter petals round the room
    - peonies and roses in full bloom
    - I want it floral, like a bouquet
sunflower:
  level: 85
  colours: [yellow, gold, green]
  say:
    - sunflowers!
    - like a field of sunflowers
    - a host of daffodils
    - make the room look like those tall flowers that follow the sun
    - sunflower colours would cheer the place up
tulip:
  level: 75
  colours: [red, yellow, pink]
  say:
    - tulips from Amsterdam
    - like the Dutch bulb fields
    - tulip colours
    - put Keukenhof in this room
    - I love tulips, can you match them
peacock:
  level: 55
  colours: [teal, blue, emerald, gold]
  say:
    - peacock colours
    - like a peacock's tail
    - iridescent feathers
    - make the room shimmer like a kingfisher
    - that bird with the big fan of eyes
flamingo:
  level: 70
  colours: [pink, coral]
  say:
    - flamingo mode
    - like a flock of flamingos
    - those birds that stand on one leg
    - go full flamingo in here
    - I want lawn flamingo kitsch
cotton candy:
  level: 70
  colours: [pink, sky]
  say:
    - cotton candy colors
    - like candyfloss
    - fairy floss please
    - make the room look like spun sugar
    - bubblegum and marshmallows
candy shop:
  level: 80
  colours: [pink, lime, yellow, cyan]
  say:
    - like a sweet shop
    - Candyland!
    - jelly beans and lollipops
    - Willy Wonka's factory in here
    - a bag of Skittles
ice cream:
  level: 75
  colours: [pink, mint, peach]
  say:
    - ice cream colours
    - like a gelato counter
    - scoops of strawberry and pistachio
    - make the room a sundae
    - sorbet shades please
watermelon:
  level: 70
  colours: [rose, green, red]
  say:
    - watermelon
    - like a big juicy slice of melon
    - do watermelon colours in here
    - rind and flesh, the summer fruit with the pips
    - I'm craving watermelon lights
citrus:
  level: 85
  colours: [yellow, orange, lime]
  say:
    - something citrusy
    - oranges and lemons
    - zesty colours for the room
    - like a lemon grove in Sorrento
    - grapefruit and tangerine
berry:
  level: 50
  colours: [crimson, purple, magenta]
  say:
    - berry colours
    - like a bowl of raspberries and blackberries
    - summer fruits in here
    - a blueberry smoothie
    - think jam and brambles
vineyard:
  level: 35
  colours: [crimson, purple, gold]
  say:
    - like a glass of merlot
    - we're doing a wine tasting
    - vineyard colours
    - make the room a wine cellar
    - grapes ripening in Napa
candy cane:
  level: 75
  colours: [red, cool]
  say:
    - candy cane stripes
    - peppermint swirl
    - like those striped hooked sweets
    - candy canes in here please
    - do a barber pole look
honey:
  level: 55
  colours: [gold, amber]
  say:
    - like honey
    - dripping with caramel
    - inside a beehive
    - make the room butterscotch
    - maple syrup glow
jewel:
  level: 55
  colours: [emerald, crimson, blue, purple]
  say:
    - jewel tones
    - rubies and sapphires and emeralds
    - like a treasure chest full of gems
    - put the crown jewels in here
    - precious stones please
amethyst:
  level: 45
  colours: [purple, violet, lavender]
  say:
    - amethyst
    - like the inside of a geode
    - crystal cave colours
    - make this room my February birthstone
    - glittering violet quartz
opal:
  level: 65
  colours: [mint, pink, sky, lavender]
  say:
    - like an opal
    - mother of pearl
    - something pearlescent in here
    - the sheen on a soap bubble
    - seashell shimmer
