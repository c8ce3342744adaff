focus:
  level: 100
  colours: [cool, neutral]
  say:
    - help me focus
    - study mode
    - I've got an exam tomorrow and need to cram
    - time to get some work done
    - I need to concentrate
    - make it good for working in here
    - I keep getting distracted
    - homework time
    - I'm on a deadline
    - productivity lighting
    - gotta lock in
    - I'm revising for my finals
    - can you set the room up for studying
    - working from home today
    - I have to do my taxes
    - deep work session
    - I must learn for the test
    - this essay won't write itself
    - I'm about to tackle my inbox
    - make it like an office
    - stop me procrastinating
    - time to knuckle down
    - I've got a pile of paperwork
    - the kids are doing their maths in here
    - I need to be sharp for this report
    - back to the grind
    - could I have some light to think clearly by
    - hitting the books

reading:
  level: 80
  colours: [warm, neutral]
  say:
    - I'm going to read
    - reading light please
    - I want to get into my book
    - make it good for reading in here
    - I can't make out the words on the page
    - book time
    - just one more chapter
    - reading mode
    - I'm sitting down with the newspaper
    - got a new novel to start
    - can I have enough light to read by
    - flicking through a magazine
    - I'm squinting at my paperback
    - I would like to read some book
    - settling in with a thriller
    - set the room up for a bookworm
    - I need to finish this for book club
    - time for some poetry
    - I'm catching up on my comics
    - just back from the library with a stack
    - something comfortable for a long read
    - I'm getting my kindle out
    - it's hard to read in this room
    - I'm about to lose myself in a story
    - the kids are having silent reading time
    - gonna dig into this biography
    - light for the pages please
    - I've got my reading glasses and a good mystery

cooking:
  level: 100
  colours: [neutral]
  say:
    - I'm cooking
    - time to make dinner
    - cooking mode
    - I'm about to chop some onions
    - give me light for food prep
    - I can't tell if this chicken is done
    - let's get supper started
    - make it good for cooking in here
    - I'm meal prepping for the week
    - chef mode
    - I'm trying a new recipe
    - gonna whip up some pasta
    - I need to see what I'm slicing
    - I will prepare the food now
    - we're baking cookies
    - I'm getting the tea on, sausages and mash
    - can you light the room for baking
    - apron's on
    - I'm kneading bread dough
    - firing up the stove
    - I've got a roast to carve and veg to peel
    - making packed lunches
    - I don't want to lose a finger with this knife
    - time to rustle something up
    - we're making a curry from scratch in here
    - I'm icing a cake
    - could I get proper light on the chopping board
    - frying some eggs

cleaning:
  level: 100
  colours: [daylight, cool]
  say:
    - time to clean
    - cleaning mode
    - I'm about to vacuum
    - I need to see every speck of dust
    - let's tidy up in here
    - I'm doing the hoovering
    - this room is a pigsty and I'm tackling it
    - chore time
    - I'm mopping the floor
    - show me all the dirt
    - deep clean today
    - can you give me light for scrubbing
    - I'm doing the washing up
    - I make the cleaning now
    - the landlord's inspecting tomorrow so it has to be spotless
    - housework lighting
    - I spilled something and need to wipe it all up
    - rubber gloves are on
    - we're decluttering
    - gotta do the dishes
    - I'm dusting the shelves
    - set the room up for a good scrub
    - party's over, time to clear up
    - I need to sweep up broken glass
    - kids, we're picking up all these toys
    - I'm polishing everything
    - could I see the grime in here properly
    - blitzing the place before mum arrives

dinner:
  level: 55
  colours: [warm, candle]
  say:
    - dinner time
    - we're sitting down to eat
    - set the mood for dinner
    - supper's ready
    - dining mode
    - food's on the table
    - make it nice for a meal in here
    - we're having a family dinner
    - the takeaway just arrived
    - grub's up
    - can we have restaurant lighting
    - I'm dishing up
    - time to eat
    - we will take our evening meal
    - something pleasant to eat by
    - we're hosting a dinner party
    - I'm serving the first course
    - let's tuck in
    - get the room ready for supper
    - pizza's here
    - we're having our tea now
    - mealtime lights
    - the table's laid and the wine is poured
    - everyone come and eat
    - make the food look delicious
    - we're lingering over dessert
    - could this room feel like a nice bistro
    - bon appetit

breakfast:
  level: 75
  colours: [warm, neutral]
  say:
    - breakfast time
    - we're having pancakes
    - I'm sitting down with my cereal
    - brunch mode
    - make it nice for breakfast in here
    - toast and coffee time
    - time for brekkie
    - the kids are eating their porridge

lunch:
  level: 65
  colours: [warm, neutral]
  say:
    - lunch time
    - I'm on my lunch break
    - just grabbing a sandwich
    - light for a midday meal
    - we're eating lunch in here
    - stopping for a salad
    - lunch is served
    - having a bite at midday

movie night:
  level: 12
  colours: [warm]
  also: {cover: "close", tv: "on"}
  say:
    - movie night
    - we're going to watch a film
    - let's watch a movie
    - movie mode
    - set the room up for a film
    - popcorn's ready, start the show
    - it's film night
    - I'm putting a movie on
    - get everything ready for the movie
    - we picked a film and we're ready
    - time for a flick
    - can you set things up so we can watch a movie
    - family movie time
    - we want to see a film now
    - movie marathon starts now
    - I rented that new thriller and we're watching it
    - we're watching a film in here
    - I fancy watching a film
    - double feature tonight
    - the kids want to watch a disney movie
    - let's stick a dvd on
    - movie time
    - I'm about to stream a film
    - everyone's on the couch for the feature
    - prep this room for movie watching
    - how about we watch a romcom
    - we're settling in for a three hour epic
    - do the movie night thing

watching tv:
  level: 15
  colours: [warm]
  say:
    - I'm watching tv
    - tv lighting
    - just watching some telly
    - I'm bingeing a series
    - my show is on
    - make it good for television in here
    - one more episode
    - there's glare on the tv screen
    - netflix time
    - I'm catching up on my soaps
    - can I have lights for watching a show
    - we're in the middle of a box set
    - I am looking the television
    - the season finale is starting
    - just channel surfing
    - I'm watching youtube on the big screen
    - something soft behind the telly
    - we've got the news on
    - the room is washing out the picture
    - I'm watching a documentary
    - trashy reality show time
    - sitcom reruns and snacks
    - the kids have cartoons on
    - I'm glued to this drama
    - light that suits the tv in this room
    - we're watching anime
    - zoning out in front of the box
    - bake off is about to start

gaming:
  level: 45
  colours: [purple, blue]
  say:
    - gaming mode
    - I'm going to play some video games
    - time to game
    - gamer lights
    - I'm hopping on with the squad
    - make it a gaming den in here
    - firing up the playstation
    - about to play ranked
    - xbox time
    - give me that rgb setup look
    - can you set the room up for gaming
    - I'm booting up my pc for a session
    - we're playing mario kart
    - I want to play computer game
    - boss fight coming up
    - esports vibes
    - the lads are online, let's go
    - I'm grinding some levels
    - battlestation mode
    - a few rounds of fortnite
    - controller in hand
    - raid night with the guild
    - we're having a lan party in here
    - I just downloaded a new game
    - console time
    - something cool for call of duty
    - make this room look like a gamer cave
    - I'm getting the switch out

board games:
  level: 75
  colours: [warm, neutral]
  say:
    - board game night
    - we're playing cards
    - getting the monopoly out
    - light for scrabble please
    - we're playing chess in here
    - poker night with friends
    - I need to see the dice and the board
    - family games round the table

meditation:
  level: 20
  colours: [amber, candle]
  say:
    - I'm going to meditate
    - meditation mode
    - time for some mindfulness
    - make it zen in here
    - I'm doing my breathing exercises
    - help me find my centre
    - I want to sit in stillness
    - lights for meditating
    - I need to clear my mind and just breathe
    - starting a guided meditation
    - can you make the room meditative
    - I'm on my cushion
    - inner peace please
    - I will do the meditation now
    - doing a body scan
    - I'm going to chant for a while
    - zen mode
    - let me be present for a few minutes
    - time for my daily sit
    - I've got the singing bowl out
    - something to ground me while I breathe
    - incense is lit and I'm closing my eyes
    - breathwork session in here
    - I'm opening headspace
    - a contemplative glow please
    - om
    - turn this room into a place for mindfulness
    - I'm practising my mantra

yoga:
  level: 45
  colours: [warm, peach]
  say:
    - yoga time
    - I'm rolling out my mat
    - yoga mode
    - set the room up for yoga
    - I'm going to do some stretching
    - time for sun salutations
    - make it like a yoga studio in here
    - I'm doing pilates
    - namaste
    - about to start a vinyasa flow
    - can I have light for my practice on the mat
    - downward dog time
    - I make some yoga now
    - a gentle stretch for my back
    - my online yoga class is starting
    - I'm doing tai chi
    - lighting for yin yoga
    - I need to limber up slowly
    - working on my flexibility
    - we're doing yoga together in here
    - something soft for holding poses
    - cool down stretches
    - getting my asanas in
    - prenatal yoga session
    - I'm foam rolling
    - could this room suit a slow flow
    - mobility routine time
    - I'm going to get bendy

workout:
  level: 100
  colours: [cool, daylight]
  say:
    - workout mode
    - I'm going to exercise
    - time to hit the weights
    - make it like a gym in here
    - I'm getting on the treadmill
    - let's get sweaty
    - it's leg day
    - hiit session starting
    - pump me up for training
    - cardio time
    - can you set the room up for a workout
    - I'm hopping on the exercise bike
    - I do sport now
    - push ups and burpees, here we go
    - beast mode
    - I'm about to lift
    - fitness lighting please
    - doing my circuits
    - gotta burn some calories
    - I'm shadow boxing in here
    - my peloton class is starting
    - time to get swole
    - I've got the kettlebells out
    - I need to get my heart rate up
    - aerobics time
    - light for a hard training session
    - could this room get me through my reps
    - jumping on the rowing machine

bath:
  level: 25
  colours: [candle, amber]
  say:
    - I'm taking a bath
    - bath time
    - I'm going for a long soak
    - bubble bath mode
    - running myself a hot bath
    - make it nice for a bath in here
    - I'm getting in the tub
    - something soft while I soak
    - bath bomb and a glass of wine
    - lighting for a relaxing bath
    - can you set the mood for a soak
    - the tub's nearly full
    - I go to take bath
    - I'm going to lie in hot water until I prune
    - epsom salts time
    - I want a candlelit bath without the candles
    - sinking into the bubbles
    - get the room ready for my bath
    - I'm having a wallow in the tub
    - hot tub time
    - I need to soak these aching muscles
    - drawing a bath
    - bathing mood please
    - I'll be in the bath, do not disturb
    - a lovely steamy soak is calling
    - jacuzzi vibes in here
    - me and my rubber duck are going in
    - could I have a glow for the bathtub

shower:
  level: 85
  colours: [neutral]
  say:
    - I'm jumping in the shower
    - shower time
    - light for a quick wash
    - I need to freshen up
    - I'm brushing my teeth
    - going to rinse off
    - I'm washing my hair in here
    - time to scrub the kids

pampering:
  level: 30
  colours: [candle, peach, teal]
  say:
    - spa mode
    - I'm having a pamper night
    - face mask and cucumber slices
    - self care time
    - make it feel like a spa in here
    - I'm giving my partner a massage
    - I'm treating myself to a foot soak
    - aromatherapy session
    - massage lighting

video call:
  level: 90
  colours: [neutral]
  say:
    - I have a video call
    - zoom meeting starting
    - make me look good on camera
    - video call mode
    - I'm about to join a teams meeting
    - my face is too dark on the webcam
    - I've got an online interview
    - set the room up for a conference call
    - I'm facetiming my parents
    - meeting lights
    - can you light me for the webcam
    - standup is in a minute
    - I have meeting by video with my boss
    - I'm presenting to a client remotely
    - they say they can't see me on the call
    - hopping on google meet
    - I need to look professional on screen
    - webinar time
    - I'm taking a call in here with the camera on
    - skyping the grandkids
    - I look like a shadow on zoom
    - I'm teaching an online class
    - virtual doctor's appointment coming up
    - camera's going on
    - back to back calls today
    - make this room look decent for my meeting
    - my video looks grainy
    - dialling in to the all hands

makeup:
  level: 95
  colours: [neutral, daylight]
  say:
    - I'm doing my make-up
    - makeup mode
    - I need to put my face on
    - vanity lighting
    - time to get glam
    - make it good for makeup in here
    - I'm matching my foundation
    - I can't see to do my eyeliner
    - getting ready at the mirror
    - I'm plucking my eyebrows
    - can I have true light for my contour
    - doing my mascara
    - I want to make up my face
    - I'm getting dolled up
    - beauty mirror light please
    - I need to check if this is blended
    - doing my hair and lashes
    - I'm trying a new eyeshadow look
    - set the room up like a beauty salon
    - just touching up my lipstick
    - skincare routine time
    - I need to see my skin properly
    - full glam tonight so I need to see
    - I'm curling my hair
    - my concealer always looks wrong in this room
    - I'm doing my sister's bridal makeup
    - get ready with me lighting
    - a bit of lippy and blusher before I go

shaving:
  level: 95
  colours: [neutral]
  say:
    - I'm going to shave
    - trimming my beard
    - I need to see my stubble
    - grooming mode
    - I'm cutting my own hair in here
    - I don't want to nick myself with the razor
    - putting my contacts in
    - giving my son a haircut

dressing:
  level: 90
  colours: [neutral]
  say:
    - I'm getting dressed
    - picking an outfit
    - I can't tell if these socks are navy or black
    - trying on clothes in here
    - I need to see if this matches
    - fitting room light please
    - what should I wear, let me see properly
    - changing for work

detail work:
  level: 100
  colours: [daylight]
  say:
    - I'm doing some fiddly work
    - detail work mode
    - I need to thread a needle
    - I'm soldering
    - precision lighting please
    - I'm painting miniatures
    - these screws are tiny
    - make it good for close work in here
    - I've got to get a splinter out
    - I'm building a model kit
    - I can't read this tiny print
    - task lighting
    - I'm doing embroidery
    - I work with very small pieces
    - replacing my phone screen
    - can I have light for something intricate
    - I'm making jewellery
    - I need to see every little detail
    - I'm fixing a watch
    - light it like an operating theatre
    - cross stitch time
    - untangling a fine necklace
    - I'm working on a circuit board in here
    - this needs a steady hand and a clear view
    - tying fishing flies
    - I've got the magnifying glass out
    - set the room up for delicate work
    - I'm doing my nails

repairs:
  level: 100
  colours: [cool]
  say:
    - I'm fixing something
    - diy time
    - I'm assembling flat pack furniture
    - there's a leak I need to look at
    - I'm putting up shelves in here
    - workshop mode
    - got the drill out
    - working on my bike
    - I'm painting the walls

searching:
  level: 100
  colours: [daylight]
  say:
    - I can't find my keys
    - I dropped an earring
    - help me look for my phone
    - I've lost the remote somewhere in here
    - where on earth are my glasses
    - I'm hunting for my passport
    - a screw rolled under something
    - there's a spider and I need to find it
    - I need to search the room

first aid:
  level: 100
  colours: [neutral]
  say:
    - I've cut my finger and need to see it
    - someone's hurt
    - I need to look at this rash
    - changing a bandage
    - my kid scraped her knee
    - I'm checking the dog for ticks
    - I have to measure out medicine
    - I need to clean this wound in here

crafts:
  level: 90
  colours: [neutral]
  say:
    - craft time
    - I'm knitting
    - getting the sewing machine out
    - we're doing arts and crafts in here
    - I'm scrapbooking
    - time for some crochet
    - I'm wrapping presents
    - doing origami
    - pottery session

painting:
  level: 95
  colours: [daylight]
  say:
    - I'm going to paint a picture
    - art studio light please
    - I'm sketching
    - I need to see true colours on the canvas
    - watercolour time
    - I'm drawing in here
    - setting up my easel
    - I'm doing some colouring in

puzzle:
  level: 90
  colours: [neutral]
  say:
    - we're doing a jigsaw
    - puzzle time
    - I'm doing the crossword
    - all these pieces look the same
    - sudoku time
    - we're building lego in here
    - light for a thousand piece puzzle
    - I'm sorting out the edge pieces

laundry:
  level: 90
  colours: [neutral]
  say:
    - I'm folding laundry
    - time to do the ironing
    - sorting the washing
    - I need to check for stains
    - laundry day
    - I'm packing a suitcase in here
    - changing the sheets
    - unpacking the groceries

journaling:
  level: 65
  colours: [warm]
  say:
    - I'm writing in my journal
    - diary time
    - I want to write a letter
    - working on my novel
    - make the room nice for writing
    - I'm jotting down my thoughts
    - doing my gratitude list
    - I'm penning a poem

coding:
  level: 85
  colours: [cool]
  say:
    - I'm coding
    - programming mode
    - time to fix some bugs
    - I'm writing software in here
    - hackathon time
    - got a pull request to finish
    - developer lighting
    - debugging session ahead

story time:
  level: 35
  colours: [warm, candle]
  say:
    - story time
    - I'm reading the kids a bedtime story
    - one picture book before sleep
    - make it snug for a story in here
    - once upon a time
    - my daughter wants a fairy tale
    - we're reading together before tuck in
    - I'm reading in bed and getting sleepy

playtime:
  level: 85
  colours: [yellow, sky, pink, green]
  say:
    - playtime
    - the kids are playing in here
    - make it fun for the children
    - we've got a playdate
    - toys are coming out
    - something playful for my toddler
    - we're building a blanket fort
    - the little ones are bored

music:
  level: 35
  colours: [amber, purple]
  say:
    - I'm listening to music
    - putting a record on
    - vinyl night
    - I just want to get lost in this album
    - headphones on, world off
    - make the room good for listening
    - something to go with my playlist
    - I'm vibing to some tunes

rehearsal:
  level: 85
  colours: [warm, neutral]
  say:
    - I'm practising piano
    - guitar practice time
    - I need to see my sheet music
    - band rehearsal in here
    - time for my violin lesson
    - running through my scales
    - I'm learning my lines
    - choir practice

karaoke:
  level: 75
  colours: [magenta, blue, gold]
  say:
    - karaoke time
    - we're going to sing
    - hand me the mic
    - make the room a stage
    - I want to feel like a pop star
    - singalong night
    - the kids are putting on a talent show
    - we're belting out power ballads

prayer:
  level: 35
  colours: [candle, warm]
  say:
    - I'm going to pray
    - prayer time
    - something reverent
    - make the room feel sacred
    - time for my devotions
    - we're having a moment of remembrance
    - I'm saying the rosary
    - a quiet light for worship

guests:
  level: 70
  colours: [warm, gold]
  softer_at_night: true
  say:
    - we have guests coming
    - make it welcoming in here
    - friends are coming over
    - company's here
    - something inviting
    - the in-laws are on their way
    - I'm entertaining tonight
    - guest mode
    - people are arriving any minute
    - make the place look nice for visitors
    - the neighbours are popping round
    - can you make the room presentable
    - I'm hosting a little get together
    - some visitors come to my home
    - my mates are coming round for a chat
    - we're having a few people over
    - hosting lights please
    - I want everyone to feel at home
    - the family's visiting
    - good light for conversation
    - my boss is dropping by and I want to make a good impression
    - we're just hanging out and catching up
    - book club is meeting in here
    - something sociable
    - that's the doorbell, they're here
    - could this room look hospitable
    - having the girls over for a natter
    - we've got folks stopping by

cocktails:
  level: 35
  colours: [amber, gold, rose]
  say:
    - cocktail hour
    - we're having drinks
    - I'm pouring a glass of wine
    - happy hour in here
    - I'm mixing martinis
    - wine and cheese night
    - time for a nightcap
    - cracking open a beer
    - whisky tasting with friends

coffee break:
  level: 60
  colours: [warm]
  say:
    - coffee break
    - time for afternoon tea
    - I'm taking five
    - just brewed a fresh pot
    - make it nice for coffee and cake in here
    - elevenses
    - kettle's on
    - a quick breather with a latte

photo shoot:
  level: 100
  colours: [daylight, neutral]
  say:
    - I'm taking some photos
    - selfie lighting
    - I'm filming a video in here
    - I need to photograph things to sell
    - photo shoot mode
    - recording a tiktok
    - we're taking a family portrait
    - I need a passport picture

streaming:
  level: 60
  colours: [purple, cyan, magenta]
  say:
    - I'm going live
    - streamer mode
    - starting my twitch stream
    - give me a youtuber backdrop
    - we're recording a podcast in here
    - make the room look good for my viewers
    - stream's about to start
    - content creator vibes

presentation:
  level: 35
  colours: [neutral]
  say:
    - I'm showing some slides
    - presentation mode
    - we're using the projector for a talk
    - people need to see the screen and take notes
    - slideshow time
    - powerpoint in here
    - I'm running through my deck on the wall
    - lecture lighting

watching sport:
  level: 55
  colours: [warm, neutral]
  say:
    - the match is on
    - we're watching the game
    - kickoff is in a minute
    - game day in here
    - I'm watching the tennis
    - friends are round for the fight
    - the race is about to start
    - lights for watching sports

tabletop quest:
  level: 40
  colours: [amber, crimson, purple]
  say:
    - dungeons and dragons night
    - we're starting our campaign
    - roll for initiative
    - I'm the dungeon master tonight
    - set the room up for roleplaying
    - dnd session
    - our adventurers are gathering
    - tabletop rpg mood

scrolling:
  level: 20
  colours: [warm]
  say:
    - I'm just scrolling on my phone
    - browsing on the tablet for a bit
    - doomscrolling time
    - I'm lying here texting
    - something soft for phone time
    - just watching reels in here
    - listening to an audiobook
    - I've got a podcast on and my eyes shut

pet calm:
  level: 25
  colours: [warm]
  say:
    - the dog is scared of the noise
    - help the puppy settle
    - the cat's stressed out
    - leave it comfy in here for the dog
    - our new kitten is nervous
    - pet mode
    - my dog is trembling
    - something soothing for the animals
