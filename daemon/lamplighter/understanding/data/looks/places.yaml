cyberpunk:
  level: 50
  colours: [magenta, cyan, purple]
  say:
    - cyberpunk mode
    - make it look like Blade Runner
    - Night City in here
    - a rainy neon dystopia
    - I want a high tech low life future
    - like a back alley in 2077
    - androids and holograms
    - give the room that Akira feel
    - futuristic megacity please
    - can you go cyber
tokyo:
  level: 60
  colours: [magenta, blue, red]
  say:
    - Tokyo at night
    - like Shibuya crossing
    - I miss Shinjuku
    - turn this room into Akihabara
    - downtown Osaka with all the signs
paris:
  level: 45
  colours: [gold, warm, rose]
  say:
    - an evening in Paris
    - like the Eiffel Tower lit up
    - make it Parisian in here
    - a little bistro in Montmartre
    - I wish we were strolling by the Seine
new york:
  level: 60
  colours: [yellow, blue, magenta]
  say:
    - New York, New York
    - like Times Square
    - the Manhattan skyline after dark
    - bring the Big Apple in here
    - big city lights
miami:
  level: 65
  colours: [pink, turquoise]
  say:
    - Miami Vice
    - South Beach after dark
    - make the room Ocean Drive
    - Vice City colours
    - welcome to Miami!
las vegas:
  level: 75
  colours: [gold, red, magenta]
  say:
    - Vegas baby!
    - it's casino night
    - like the Strip
    - slot machines and roulette in here
    - make me feel like a high roller
hollywood:
  level: 70
  colours: [gold, red]
  say:
    - roll out the red carpet
    - it's Oscars night!
    - old Hollywood glamour
    - like a film premiere in here
    - Tinseltown please
moroccan:
  level: 45
  colours: [amber, crimson, teal]
  say:
    - like a riad in Marrakech
    - Moroccan lanterns
    - Arabian nights
    - make the room a spice bazaar
    - I want Aladdin's palace
santorini:
  level: 85
  colours: [blue, daylight, sky]
  say:
    - take me to Santorini
    - a Greek island
    - whitewashed walls and domes by the Aegean
    - Mediterranean feel in here
    - like Mamma Mia
tuscany:
  level: 60
  colours: [amber, gold, peach]
  say:
    - under the Tuscan sun
    - like an Italian villa
    - terracotta and olive groves
    - I'd love this room to be Tuscany
    - a terrace in the hills outside Florence
hawaii:
  level: 70
  colours: [coral, turquoise, yellow]
  say:
    - aloha!
    - we're having a luau
    - tiki bar in here
    - hibiscus and hula
    - I wish I was back in Maui
havana:
  level: 60
  colours: [amber, coral, turquoise]
  say:
    - a night in Havana
    - Cuban colours
    - old cars and mojitos
    - make this room a salsa bar
    - Buena Vista Social Club feel
bollywood:
  level: 80
  colours: [magenta, orange, gold]
  say:
    - Bollywood night!
    - like a big Hindi film number
    - saris and bangles
    - do the room up for the sangeet
    - colours of Jaipur
egypt:
  level: 55
  colours: [gold, amber, turquoise]
  say:
    - ancient Egypt
    - like a pharaoh's tomb
    - pyramids and sphinxes
    - make the room fit for Cleopatra
    - sailing down the Nile
jazz club:
  level: 25
  colours: [amber, navy, crimson]
  say:
    - like a smoky jazz club
    - a basement with a saxophone playing
    - speakeasy in here
    - I've got Miles Davis on, match it
    - late set at a blues bar
pub:
  level: 40
  colours: [amber, warm]
  say:
    - make it like a pub
    - down the local
    - an old tavern with a pint
    - I want a whiskey bar in here
    - alehouse lighting
coffee shop:
  level: 55
  colours: [warm, amber]
  say:
    - like a coffee shop
    - cafe vibes
    - somewhere with lattes and baristas
    - make this room a little espresso bar
    - I miss my corner cafe
diner:
  level: 75
  colours: [red, turquoise, pink]
  say:
    - a fifties diner
    - jukebox and milkshakes
    - like Grease in here
    - take us to the 1950s
    - rock and roll sock hop
arcade:
  level: 55
  colours: [blue, magenta, yellow]
  say:
    - like an old arcade
    - Pac Man colours
    - pinball machines all round the room
    - insert coin
    - eight bit retro please
circus:
  level: 85
  colours: [red, yellow, blue]
  say:
    - roll up, roll up!
    - like the big top
    - clowns and acrobats
    - turn the room into a funfair
    - carousel colours
cabaret:
  level: 35
  colours: [red, crimson, gold]
  say:
    - Moulin Rouge
    - life is a cabaret
    - velvet curtains and burlesque
    - like a Broadway stage in here
    - a night at the opera
cathedral:
  level: 40
  colours: [blue, crimson, gold]
  say:
    - like stained glass
    - cathedral light
    - sun through a church window
    - make this room Notre Dame
    - an old chapel with coloured panes
log cabin:
  level: 40
  colours: [amber, candle]
  say:
    - a log cabin
    - like a ski chalet
    - apres ski in here
    - a lodge way up in the backwoods
    - I want a rustic hut feeling
gatsby:
  level: 55
  colours: [gold, amber, emerald]
  say:
    - the roaring twenties
    - Great Gatsby theme
    - art deco in here
    - flappers and champagne
    - like it's 1925
seventies:
  level: 55
  colours: [orange, gold, amber]
  say:
    - back to the seventies
    - shag carpet and flares
    - 70s lounge please
    - make the room look like 1974
    - like my nan's retro wallpaper
medieval:
  level: 30
  colours: [amber, candle, crimson]
  say:
    - like a medieval castle
    - torches on stone walls
    - a banquet for knights in here
    - Game of Thrones feel
    - we're in a Viking mead hall
wild west:
  level: 55
  colours: [amber, orange]
  say:
    - the Wild West
    - like a saloon
    - howdy partner, make it cowboy
    - a spaghetti western in here
    - tumbleweed and gunslingers
steampunk:
  level: 40
  colours: [amber, gold, teal]
  say:
    - steampunk
    - brass cogs and airships
    - Victorian gaslight
    - make the room a Jules Verne workshop
    - like Sherlock Holmes's London
film noir:
  level: 20
  colours: [cool, navy]
  say:
    - film noir
    - like an old detective picture
    - shadows through the blinds and a private eye
    - I want Humphrey Bogart in here
    - a black and white gangster flick
pirate:
  level: 35
  colours: [amber, teal, crimson]
  say:
    - ahoy matey!
    - like a pirate ship
    - Pirates of the Caribbean theme
    - make this room the captain's cabin
    - we're hunting for buried treasure
matrix:
  level: 40
  colours: [green, emerald]
  say:
    - enter the Matrix
    - like falling computer code
    - hacker mode
    - I'm Neo, make the room match
    - an old terminal screen
star wars:
  level: 50
  colours: [blue, red]
  say:
    - Star Wars lights
    - may the force be with you
    - like a lightsaber duel
    - Jedi versus Sith in here
    - a galaxy far far away
starship:
  level: 60
  colours: [cool, blue, cyan]
  say:
    - the bridge of the Enterprise
    - like a spaceship
    - Star Trek theme
    - make this room sci fi
    - inside the Tardis
hogwarts:
  level: 40
  colours: [gold, candle, crimson]
  say:
    - make it like Hogwarts
    - Harry Potter marathon tonight!
    - the Great Hall with the floating candles
    - Gryffindor common room
    - I want a school for wizards in here
middle earth:
  level: 45
  colours: [green, gold, amber]
  say:
    - take me to the Shire
    - Lord of the Rings theme
    - like a hobbit hole in here
    - Rivendell please
    - we're off on a Tolkien adventure
upside down:
  level: 25
  colours: [red, navy]
  say:
    - Stranger Things
    - welcome to the Upside Down
    - make the room Hawkins
    - the Demogorgon is coming
    - like Vecna's lair
barbie:
  level: 80
  colours: [pink, magenta, rose]
  say:
    - Barbie mode
    - make this room the Dreamhouse
    - come on Barbie, let's go
    - Barbiecore everything
    - we're off to Barbieland with Ken
ice palace:
  level: 70
  colours: [sky, cyan, lavender]
  say:
    - like Elsa's castle
    - let it go!
    - my daughter wants Frozen in here
    - Arendelle theme
    - a palace for the snow queen
pandora:
  level: 35
  colours: [cyan, blue, violet]
  say:
    - like Avatar
    - Pandora at night
    - bioluminescent plants all over the room
    - where the Na'vi live
    - glowing alien jungle
gotham:
  level: 25
  colours: [navy, yellow]
  say:
    - Gotham City
    - Batman theme
    - turn the room into the Batcave
    - send up the bat signal
    - the Dark Knight returns
superhero:
  level: 80
  colours: [red, blue, gold]
  say:
    - superhero colours
    - Avengers assemble!
    - my boy wants Spider Man in here
    - like a comic book
    - Superman to the rescue
tron:
  level: 45
  colours: [cyan, orange]
  say:
    - Tron
    - put me on the Grid
    - light cycles racing
    - like being inside a circuit board
    - make the room Tron Legacy
fairyland:
  level: 45
  colours: [lavender, pink, mint]
  say:
    - like a fairy tale
    - an enchanted glade full of pixies
    - sprinkle fairy dust in here
    - my little one wants a princess castle
    - something magical from a storybook
unicorn:
  level: 70
  colours: [pink, lavender, sky]
  say:
    - unicorn colours
    - My Little Pony in here
    - like a unicorn's mane
    - she's mad about unicorns, can you do that
    - sparkly horse with a horn theme
mermaid:
  level: 55
  colours: [turquoise, purple, teal]
  say:
    - mermaid lights
    - like Ariel's grotto
    - shimmering tails and scales
    - The Little Mermaid in this room
    - I want to be a mermaid
alien:
  level: 35
  colours: [lime, green, purple]
  say:
    - the aliens have landed
    - like a UFO beam
    - Area 51 in here
    - something radioactive and extraterrestrial
    - X Files mode
minecraft:
  level: 70
  colours: [green, lime, sky]
  say:
    - Minecraft theme
    - like the overworld
    - creepers and grass blocks
    - make my room Minecraft
    - Steve's blocky world
