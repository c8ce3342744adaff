party:
  level: 80
  colours: [purple, blue, magenta, green]
  say:
    - party mode
    - let's party
    - get this party started
    - make it a party in here
    - we're throwing a bash
    - party lights please
    - it's friday and we're going wild
    - time to turn up
    - everyone's here and the music is pumping
    - can you make the room party ready
    - house party tonight
    - let's get lit
    - we make a fiesta now
    - we're having a knees up
    - pre drinks at mine
    - something fun for a big crowd
    - this party is dead, liven it up
    - I want party vibes
    - we're pregaming
    - crank up the fun
    - it's a rager
    - let's have a boogie
    - give this room some party colours
    - the weekend starts now
    - thirty people and a big speaker, you know what to do
    - afterparty in here
    - we're letting our hair down
    - shindig time

disco:
  level: 80
  colours: [magenta, blue, green, purple]
  effect: loop
  say:
    - disco mode
    - turn this room into a disco
    - I want to dance
    - disco lights
    - make it a dance floor in here
    - saturday night fever time
    - give me a light show
    - dance party
    - keep the colours changing
    - pretend we've got a mirror ball
    - can you do disco
    - the kids want a disco
    - let's get groovy
    - please lights like discotheque
    - cycle through the colours
    - I've got my dancing shoes on
    - boogie wonderland
    - put on a colour loop
    - abba's on and we're dancing
    - make the colours go round and round
    - time to bust some moves
    - studio fifty four vibes
    - I want moving colours in here
    - funky dancing lights
    - we're having a dance off
    - glitter ball time
    - could the room keep shifting colour while we dance
    - disco inferno baby

rave:
  level: 80
  colours: [green, purple, cyan, magenta]
  effect: loop
  say:
    - rave mode
    - let's have a rave in here
    - techno time
    - the bass is about to drop
    - edm lights
    - glow sticks are out
    - drum and bass all night
    - warehouse rave vibes

clubbing:
  level: 60
  colours: [purple, blue, magenta]
  say:
    - make it like a club
    - club vibes
    - vip section please
    - I'm djing tonight
    - turn the room into a nightclub
    - bottle service mood
    - I want to feel like we're out clubbing
    - hip hop night in here

colourful:
  level: 80
  colours: [magenta, turquoise, yellow, blue]
  say:
    - make it colourful
    - I want lots of colours
    - something vibrant
    - add some color in here
    - colorful mode
    - this room is too plain
    - give me a splash of colour
    - every lamp a different colour
    - multicoloured please
    - I'm bored of white light
    - can we have something vivid
    - go wild with the colors
    - I like many colours please
    - jazz it up
    - make it pop
    - a riot of colour
    - technicolor time
    - the room needs some personality
    - mix up a bunch of colours
    - something fun and loud to look at
    - throw some paint around
    - it's so bland in here
    - bold saturated colours
    - like a box of crayons
    - spice things up a bit
    - show me what colours you can do
    - could this room be a kaleidoscope
    - funky colours please

spooky:
  level: 25
  colours: [purple, green, orange]
  say:
    - make it spooky
    - something creepy
    - scary mode
    - we're telling ghost stories
    - make it eerie in here
    - I want to scare my friends
    - haunted vibes
    - give me the creeps
    - spooky lights please
    - can you make the room look haunted
    - we're getting the ouija board out
    - something ghostly
    - make frightening atmosphere
    - I want goosebumps
    - seance time
    - witchy mood
    - let's freak the kids out a little
    - spine chilling please
    - make it feel like something's lurking
    - ghoulish glow
    - we're reading creepypasta in here
    - unsettling lighting
    - things that go bump in the night
    - time to get spoopy
    - a bit macabre
    - turn this room into a crypt
    - we're ghost hunting
    - make my hair stand on end

sinister:
  level: 15
  colours: [red, crimson]
  say:
    - make it look evil
    - villain lair mode
    - something menacing
    - horror atmosphere in here
    - I'm plotting world domination
    - ominous please
    - make the room look demonic
    - slasher vibes

cinema:
  level: 15
  colours: [amber, crimson]
  say:
    - cinema ambience
    - make it feel like a movie theater in here
    - cinematic lighting
    - just the theatre look, I'm not watching anything
    - like a picture house before the trailers
    - give the room a cinema glow
    - red velvet theatre vibes
    - something filmic

candlelight:
  level: 20
  colours: [candle]
  say:
    - candlelight please
    - make it look like candles
    - I want a candlelit room
    - like a single flame
    - pretend the power's out and we lit candles
    - tealight glow in here
    - lantern light
    - like an old oil lamp

moody:
  level: 20
  colours: [indigo, crimson, amber]
  say:
    - make it moody
    - something dark and atmospheric
    - brooding vibes
    - I want shadows in here
    - mood lighting
    - give the room some depth
    - low key and smoky
    - a bit of ambience please

mysterious:
  level: 25
  colours: [indigo, violet, teal]
  say:
    - something mysterious
    - we're doing a murder mystery
    - make it enigmatic in here
    - I'm reading tarot cards
    - mystical mood
    - an air of intrigue
    - fortune teller vibes
    - escape room atmosphere

dreamy:
  level: 35
  colours: [lavender, pink, sky]
  say:
    - make it dreamy
    - something ethereal
    - I want to daydream
    - like floating on a cloud
    - soft and hazy in here
    - otherworldly and gentle
    - give the room a dreamlike feel
    - head in the clouds mood

magical:
  level: 50
  colours: [violet, gold, turquoise]
  say:
    - make it magical
    - something enchanting
    - a sprinkle of fairy dust
    - whimsical please
    - I want a sense of wonder in here
    - cast a spell on the room
    - fairy lights feel
    - we're putting on a magic show

pastel:
  level: 60
  colours: [pink, mint, lavender, peach]
  say:
    - pastel colours
    - something soft and sweet
    - cotton candy vibes
    - make it cute in here
    - kawaii mode
    - like a box of macarons
    - pale delicate shades
    - make the room pretty

neon:
  level: 70
  colours: [magenta, cyan, lime]
  say:
    - neon lights
    - make it glow like a neon sign
    - electric colours
    - fluorescent and loud in here
    - day glo please
    - highlighter shades
    - give the room a neon buzz
    - retro arcade feel

synthwave:
  level: 50
  colours: [magenta, cyan, purple]
  say:
    - synthwave mode
    - vaporwave aesthetic
    - eighties vibes
    - retrowave in here
    - outrun colours
    - make the room look like an 80s music video
    - I'm playing synth pop
    - totally rad retro look

lofi:
  level: 35
  colours: [lavender, peach, indigo]
  say:
    - lofi vibes
    - chillhop mood
    - I've got lo-fi beats on
    - make it aesthetic in here
    - chillwave please
    - something vibey
    - soft tumblr glow
    - downtempo feel for the room

jazzy:
  level: 30
  colours: [amber, navy]
  say:
    - I'm putting on some jazz
    - smooth and jazzy
    - lounge mood
    - make the room suit a saxophone
    - soul music evening
    - miles davis kind of night
    - something suave in here
    - crooners and slow swing

elegant:
  level: 50
  colours: [gold, warm]
  say:
    - make it classy
    - something elegant
    - I want it to look expensive in here
    - fancy mode
    - sophisticated please
    - we're being posh tonight
    - give the room a luxurious feel
    - black tie glamour
    - swanky vibes

dramatic:
  level: 45
  colours: [crimson, indigo, gold]
  say:
    - make it dramatic
    - something theatrical
    - I want an epic entrance
    - give the room some drama
    - operatic mood
    - intense and striking in here
    - time for the big reveal
    - high contrast and grand

psychedelic:
  level: 70
  colours: [magenta, lime, orange, violet]
  say:
    - make it trippy
    - psychedelic mode
    - lava lamp vibes
    - tie dye colours in here
    - far out man
    - sixties hippie feel
    - blow my mind
    - acid rock mood for the room

vintage:
  level: 45
  colours: [amber, candle]
  say:
    - vintage look
    - like old edison bulbs
    - something old fashioned
    - rustic feel in here
    - antique glow
    - make the room look like a bygone era
    - gaslight style
    - old timey please

futuristic:
  level: 65
  colours: [cyan, blue, daylight]
  say:
    - make it futuristic
    - high tech look
    - something sleek and space age
    - I want the room to look like the future
    - hologram vibes
    - ultra modern in here
    - robot mode
    - techy glow please

gothic:
  level: 20
  colours: [purple, crimson]
  say:
    - goth mode
    - make it gothic in here
    - dark romantic and victorian
    - something darkly decadent
    - velvet and black lace vibes
    - I'm listening to the cure
    - give the room a gothic gloom
    - darkwave mood

rock:
  level: 65
  colours: [red, amber, purple]
  say:
    - rock and roll
    - I'm blasting heavy metal
    - time to headbang
    - make it like a rock gig in here
    - air guitar time
    - punk vibes
    - let's rock out
    - mosh pit mode

bohemian:
  level: 45
  colours: [orange, amber, teal]
  say:
    - boho vibes
    - something earthy
    - make the room bohemian
    - terracotta tones
    - free spirited and artsy
    - floor cushions and tapestries feel
    - eclectic and warm in here
    - indie folk mood

minimal:
  level: 70
  colours: [neutral]
  say:
    - keep it minimalist
    - something clean and simple
    - no fuss lighting
    - understated please
    - make the room look uncluttered
    - plain and modern in here
    - like a showroom
    - a tidy neutral look

airy:
  level: 90
  colours: [neutral, daylight]
  say:
    - make it light and airy
    - I want it to feel like natural light
    - this room feels like a cave
    - open the space up
    - make it feel bigger in here
    - as if we had huge windows
    - it's so dingy and cramped
    - I haven't seen daylight all day

everyday:
  level: 75
  colours: [warm]
  softer_at_night: true
  say:
    - just everyday lighting
    - something ordinary
    - I'm only pottering about
    - make it pleasant in here
    - nothing fancy, just nice
    - regular living light
    - an all purpose look for the room
    - I'm just around the house today

soft glow:
  level: 30
  colours: [warm, peach]
  say:
    - give me a soft glow
    - something subtle
    - a gentle ambient light
    - make it soft and flattering in here
    - just some background light
    - a muted diffuse look
    - let the room glow a little
    - delicate lighting please

blacklight:
  level: 40
  colours: [violet, indigo]
  say:
    - blacklight mode
    - make it look like uv
    - ultraviolet vibes
    - glow in the dark feel
    - like laser tag in here
    - glow party look
    - make the room like cosmic bowling
    - fake a black light

red alert:
  level: 90
  colours: [red]
  say:
    - red alert
    - battle stations
    - make it look like an alarm in here
    - danger mode
    - code red
    - all hands on deck
    - make the room scream warning
    - defcon one
