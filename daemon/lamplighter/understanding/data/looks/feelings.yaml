cozy:
  level: 40
  colours: [candle, warm]
  say:
    - make it cozy
    - I'm curling up under a blanket with some cocoa
    - can we get it nice and cosy in here
    - snug mode
    - something warm and homey
    - I want to feel all snuggly
    - give the room a hygge feel
    - it's fuzzy socks and tea time
    - this room feels like a dentist's office, soften it up
    - I'm gonna be a burrito on the couch
    - cosy lighting please
    - make it comfy
    - it feels so cold and sterile in here
    - pyjamas on, cat on my lap, not going anywhere
    - please make a comfortable home feeling
    - could you make the room feel like a hug
    - I fancy a snug night in
    - cozy vibes
    - I'm hibernating today
    - make this place feel less clinical
    - we're nesting on the sofa with the duvet
    - toasty and snug please
    - got my hot water bottle and my slippers
    - how about something homely
    - a little more coziness would be nice
    - I just want to hunker down and be comfy
    - it's sweatpants and soup kind of evening
    - turn this room into a little nest

relax:
  level: 40
  colours: [warm, amber]
  say:
    - help me relax
    - relax mode
    - I've had a long day
    - something mellow
    - I just want to put my feet up
    - make it relaxing in here
    - time to chill
    - work was brutal and I'm done
    - I'm knackered
    - can you set a laid back mood
    - chill vibes please
    - I need to decompress
    - gonna veg out for a bit
    - finally sitting down after twelve hours on my feet
    - I want to take a rest now
    - make the room easygoing
    - we're just lounging
    - that commute took everything out of me
    - kids are finally down and this is my time
    - lighting for doing absolutely nothing
    - let me kick back
    - I'm wiped out, what a week
    - could we have it more restful in this room
    - laptop's shut, I'm off the clock
    - time for a cuppa and a sit down
    - I'd like to take it easy
    - give me something to unwind to
    - I am very tired from the job and want relaxing

calm:
  level: 30
  colours: [warm, candle]
  say:
    - calm me down
    - I'm feeling really anxious
    - make it peaceful in here
    - something soothing
    - I'm so stressed out
    - my mind won't stop racing
    - I think I'm having a panic attack
    - calming lights please
    - everything is too much right now
    - I'm a bundle of nerves
    - can you make the room feel tranquil
    - I need to settle down, my heart is pounding
    - I'm freaking out a bit
    - serene mode
    - help me stop worrying
    - I feel overwhelmed
    - I'm wound up so tight
    - I have much stress today
    - a bit of peace and quiet please
    - I'm on edge and I don't know why
    - take the tension out of this room
    - my nerves are shot
    - I keep spiralling about tomorrow
    - I'm furious and need to cool off
    - we just had a row and I'm shaking
    - could you do something for anxiety
    - I'm so frustrated I could scream
    - gentle and reassuring in here please

cheerful:
  level: 85
  colours: [gold, warm, peach]
  say:
    - cheer me up
    - I'm feeling down
    - make it happy in here
    - something cheerful
    - I've got the blues
    - this room is depressing
    - I could use a mood boost
    - happy lights
    - I'm sad today
    - lift my spirits
    - it's so gloomy in here
    - I'm in a great mood
    - give me something sunny and upbeat
    - feeling a bit meh
    - can you make me smile
    - I'm down in the dumps
    - good vibes only
    - my mood is not good, please help
    - the room feels drab and miserable
    - I'm fed up and grumpy
    - get me out of this funk
    - make it joyful
    - I've been moping around all day
    - what a wonderful day I'm having
    - something optimistic please
    - I'm kinda bummed out
    - could this room be a bit more uplifting
    - everyone's glum and we need perking up

energize:
  level: 100
  colours: [cool, daylight]
  say:
    - energize me
    - I need some energy
    - I'm sleepy but I have to keep working
    - something invigorating
    - keep me awake
    - I keep nodding off
    - energy boost please
    - the afternoon slump has hit
    - make it lively and crisp in here
    - I feel so sluggish
    - perk me up
    - can you help me stay alert
    - I'm running on empty with loads still to do
    - energise the room
    - I need the light version of an espresso
    - don't let me fall asleep
    - I can't stop yawning and I'm not finished
    - get me going
    - this room is making me drowsy
    - I have no power in my body but must continue
    - I need a second wind
    - snap me out of this brain fog
    - pulling an all nighter
    - that lunch put me in a food coma and I've got stuff to do
    - give me a jolt
    - I'm flagging, help
    - I want to feel wide awake in here
    - motivate me to get off this couch

wake up:
  level: 100
  colours: [cool]
  say:
    - wake me up
    - rise and shine
    - time to get up
    - morning mode
    - I need to get out of bed
    - help me start the day
    - I overslept and I'm late
    - make it feel like morning in here
    - wakey wakey
    - I'm up, let's go
    - get these kids out of bed
    - fresh morning light please
    - I've hit snooze three times already
    - can you make it impossible to go back to sleep
    - I'm still half asleep and need to leave soon
    - up and at em
    - start of the day lighting
    - I must wake now for the work
    - drag me out from under the covers
    - wake the room up
    - my teenager won't get up for school
    - ready to face the day
    - alarm's gone off, let's do this
    - shake the sleep off me
    - bright and early please
    - nap's over
    - I need a proper wake up call in here
    - let's get this morning moving

gentle morning:
  level: 40
  colours: [warm, peach]
  say:
    - wake me gently
    - ease me into the day
    - I just woke up, go easy on me
    - soft morning light
    - I'm not a morning person
    - slow start today
    - make it a gentle morning in here
    - I've barely opened my eyes
    - having a lie in
    - let me come round slowly
    - it's too early for anything harsh
    - lazy sunday morning vibes
    - first coffee, still in my robe
    - can I have a kind wake up
    - I'm up before everyone else and want it quiet
    - groggy, be nice
    - please a soft light for waking
    - we're having breakfast in bed
    - no rush this morning
    - let the room wake up slowly
    - I'm awake but only just
    - something mild to start the day
    - I slept in and I'm staying under the covers a while
    - early morning calm please
    - could you rouse the little one softly
    - still bleary, nothing too strong
    - quiet morning mood in this room
    - give me a few easy minutes before I get up

wind down:
  level: 25
  colours: [amber, candle]
  say:
    - time to wind down
    - I'm going to bed in a bit
    - help me get sleepy
    - evening mode
    - let's start settling for the night
    - make it feel like late evening in here
    - no more blue light tonight
    - I'm starting my night routine
    - winding down
    - one last herbal tea before bed
    - I need to switch my brain off before sleep
    - it's getting late
    - can you get the room ready for a quiet evening
    - the kids need to simmer down before bed
    - I'm too wired and should sleep soon
    - pre bed lighting
    - soon I will go to sleep, prepare me
    - the day's nearly over
    - ease me toward bedtime
    - I want an early night so let's slow down
    - something that won't wreck my melatonin
    - wrapping up for the evening
    - I'm starting to get drowsy and that's fine
    - quiet hour in this room
    - let's taper off for the night
    - half an hour more and then bed
    - end of day glow please
    - tell my body it's evening

bedtime:
  level: 8
  colours: [amber, candle]
  never_brighter: true
  say:
    - bedtime mode
    - I'm getting into bed
    - lighting for falling asleep
    - make it sleepy in here
    - time to hit the hay
    - I'm ready for bed
    - sleep mode
    - I'm turning in
    - help me drift off
    - off to bedfordshire
    - I can hardly keep my eyes open, bed for me
    - set the room up for sleep
    - I'm all tucked in
    - something to doze off to
    - it's the kids' bedtime
    - I'm gonna crash
    - can you do a sleepy glow
    - I go to the bed now
    - teeth brushed, head on the pillow
    - I can't sleep
    - my insomnia is back
    - I've been tossing and turning for hours
    - time for some shut eye
    - make this room lull me to sleep
    - I'm shattered and heading for bed
    - we're tucking the children in
    - bedtime lights please
    - ready for dreamland

night light:
  level: 4
  colours: [amber]
  never_brighter: true
  say:
    - night light
    - I need the loo and don't want to wake up properly
    - just enough to see where I'm walking
    - leave a little glow in here overnight
    - my son is scared of the dark
    - nightlight mode
    - getting a glass of water in the middle of the night
    - I don't want to trip but don't blind me
    - my wife's asleep and I need to sneak in
    - a faint glow for the night
    - can you be a night light
    - I got up to pee
    - she doesn't like it pitch black when she sleeps
    - midnight snack run
    - a tiny light for sleeping please
    - I'm tiptoeing so nobody wakes
    - keep the monsters away while he sleeps
    - just a glimmer in the room
    - grandma may need to find her way at night
    - I woke in the night and need to see a little
    - don't wake my husband, I only need my slippers
    - something to stop me stubbing my toe in the dark
    - letting the dog out then straight back to sleep
    - barely there glow please
    - creeping in late and everyone's asleep
    - could this room have a soft glow till morning
    - quick night trip to the toilet
    - the faintest bit of light to sleep with

baby asleep:
  level: 5
  colours: [candle]
  never_brighter: true
  say:
    - the baby's asleep
    - shh she just dropped off
    - I'm putting the baby down
    - don't wake the baby
    - baby sleep mode
    - I'm rocking him to sleep
    - make it right for a sleeping newborn in here
    - the little one is finally out
    - time for the baby's nap
    - I'm trying to settle my daughter in her cot
    - lullaby lighting
    - he's dozing on my chest
    - can you keep it gentle, the twins are sleeping
    - about to attempt the crib transfer
    - my baby is sleeping now, careful please
    - the toddler's nodding off
    - I just want to peek in on her without waking her
    - get the room ready for baby's sleep
    - bub's gone down
    - it took an hour to get him to sleep, don't ruin it
    - sleeping infant in this room
    - she's overtired and needs soothing to sleep
    - swaddled and nearly asleep
    - the baby is stirring and I want her to drift back off
    - soft glow for the bassinet
    - our grandson is napping in here
    - baby bedtime
    - his little eyes are closing

night feed:
  level: 8
  colours: [amber, candle]
  never_brighter: true
  say:
    - time for the night feed
    - I'm nursing and want her to stay sleepy
    - middle of the night diaper change
    - the baby woke up hungry again
    - just enough light to give him a bottle
    - breastfeeding in here, keep it drowsy
    - doing a dream feed
    - night nappy, keep it soft
    - I'm up pumping while everyone sleeps

headache:
  level: 10
  colours: [warm]
  never_brighter: true
  say:
    - I have a headache
    - my head is pounding
    - migraine mode
    - I feel a migraine coming on
    - my head is killing me
    - the light is making my head throb
    - make it migraine friendly in here
    - splitting headache
    - can you help with this sore head
    - I'm seeing an aura and the pain's starting
    - my temples are throbbing
    - something for a headache please
    - it feels like my skull is in a vice
    - I have pain in my head
    - I've got a banging head
    - I'm really light sensitive right now
    - took some ibuprofen and waiting for my head to ease
    - my partner has a migraine, be gentle
    - this room is making my headache worse
    - tension headache again
    - ow, my head
    - I've got a concussion and light hurts
    - sinus pressure is hammering my forehead
    - there's a stabbing pain behind my eye
    - headache lighting
    - could you make the room bearable for my migraine
    - my brain is about to explode, it hurts so much
    - I need to lie down until this head clears

hangover:
  level: 10
  colours: [warm]
  never_brighter: true
  say:
    - I'm so hungover
    - I drank way too much last night
    - hangover mode
    - never touching tequila again
    - I'm hanging, have mercy
    - feeling rough after the pub
    - make it hangover proof in here
    - paying for last night's wine
    - I'm a bit fragile after the party

tired eyes:
  level: 25
  colours: [warm]
  never_brighter: true
  say:
    - my eyes are tired
    - something easy on the eyes
    - I've been staring at a screen all day
    - eye strain mode
    - my eyes are stinging
    - make it gentler on my eyes in here
    - I need to rest my eyes
    - my eyes feel dry and gritty
    - can you give my eyes a break
    - too many spreadsheets, my vision's swimming
    - sore eyes
    - I just had my pupils dilated
    - my eyes are burning from the computer
    - eye comfort lighting please
    - my eyes have fatigue
    - I've got square eyes
    - this room is hard on my eyes
    - my contacts have been in too long
    - I keep rubbing my eyes
    - something kind to weary eyes
    - I've got screen fatigue
    - recovering from laser eye surgery
    - my eyes ache after that long drive
    - soothe my eyes
    - my eyes are all red and watery
    - could the room be less of a strain to look at
    - my poor eyeballs
    - my eyes are really sensitive today

comfort:
  level: 35
  colours: [warm, peach]
  say:
    - I need some comfort
    - I've had my heart broken
    - something comforting
    - I feel lonely tonight
    - I just need a good cry
    - make it feel safe in here
    - we got some bad news
    - I miss my mum
    - I could really use a hug
    - our dog died today
    - be gentle with me, I'm hurting
    - comfort mode
    - I got dumped
    - can you make the room feel kind
    - I'm grieving
    - I'm homesick
    - my heart is heavy and I am alone
    - I lost my job today
    - just got back from the funeral
    - wrap me in something soft and tender
    - I feel fragile and tearful
    - don't try to cheer me up, just keep me company
    - my friend is here and she's really upset
    - today was awful and I want to be looked after
    - something consoling in this room
    - I'm feeling vulnerable
    - everything went wrong and I'm in bits
    - I wish someone were here with me

sick day:
  level: 20
  colours: [warm]
  never_brighter: true
  say:
    - I'm not feeling well
    - I've got the flu
    - sick day mode
    - I'm running a fever and aching all over
    - feeling poorly
    - I feel nauseous
    - my kid is ill and resting in here
    - these cramps are awful
    - I'm under the weather
    - recovering from my operation

low sensory:
  level: 15
  colours: [warm]
  never_brighter: true
  say:
    - I'm overstimulated
    - sensory overload
    - make it sensory friendly in here
    - my son is having a meltdown
    - I need as little stimulation as possible
    - everything is too loud and too intense
    - low stim please
    - my senses need a break

nap:
  level: 6
  colours: [candle]
  never_brighter: true
  say:
    - I'm going to take a nap
    - power nap time
    - just forty winks
    - siesta mode
    - having a quick kip
    - make the room good for a snooze
    - I'll lie down for a little while
    - just off the night shift and need a doze

reassuring:
  level: 70
  colours: [warm]
  say:
    - I'm scared
    - I just had a nightmare
    - I heard a weird noise and I'm spooked
    - it's too creepy in here, fix it
    - that horror film freaked me out
    - chase the shadows away
    - I'm home alone and jumpy
    - my daughter woke up frightened

romantic:
  level: 25
  colours: [candle, rose, red]
  say:
    - make it romantic
    - date night
    - set the mood for love
    - my girlfriend is coming over tonight
    - something intimate
    - romantic lighting in here please
    - I want to sweep him off his feet
    - it's just the two of us tonight
    - I'm about to propose
    - can you create a little romance
    - we're feeling lovey dovey
    - set the mood
    - my date will be here any minute
    - I want to surprise my wife with a special evening
    - please make atmosphere for lovers
    - we're slow dancing
    - rose petals are down, do your part
    - love is in the air
    - make the room dreamy for us two
    - time for some cuddling and kissing
    - I'm trying to impress my crush
    - romance mode
    - the kids are at grandma's and we have the night to ourselves
    - help me woo her
    - could this room be a bit more amorous
    - a tender evening with my husband
    - bae's on the way
    - I'm in love and want it to show

sultry:
  level: 20
  colours: [red, magenta]
  say:
    - make it sexy
    - something seductive
    - things are getting steamy in here
    - sensual lighting please
    - we're feeling frisky
    - sexy time
    - give the room a boudoir feel
    - hot and passionate mood

celebration:
  level: 85
  colours: [gold, magenta, orange]
  say:
    - I got the job
    - we have something to celebrate
    - I passed my exam
    - pop the champagne
    - make it feel like a victory in here
    - best news ever, I'm thrilled
    - I just got promoted
    - we did it
    - I'm over the moon

welcome home:
  level: 70
  colours: [warm]
  softer_at_night: true
  say:
    - I'm home
    - just got in
    - welcome me back
    - honey I'm home
    - we're back from our trip
    - home sweet home
    - make it nice to come home to in here
    - just walked through the door
    - arrival lighting

inspired:
  level: 75
  colours: [turquoise, gold, magenta]
  say:
    - I need inspiration
    - get my creative juices flowing
    - I've got writer's block
    - brainstorm mode
    - make the room spark some ideas
    - I'm feeling creative
    - help me think outside the box
    - something imaginative

melancholy:
  level: 20
  colours: [blue, indigo]
  say:
    - let me wallow
    - make it melancholy
    - I want to listen to sad songs and stare at the wall
    - something wistful and sombre
    - sad girl hours
    - give the room a mournful look
    - I want to be in my feels
    - emo mode

nostalgic:
  level: 40
  colours: [amber, gold]
  say:
    - I'm feeling nostalgic
    - we're going through old photo albums
    - sepia tones please
    - take me down memory lane
    - make it feel like the good old days in here
    - we're reminiscing
    - something sentimental
    - like a faded photograph

refreshing:
  level: 80
  colours: [cool, mint, sky]
  say:
    - freshen it up in here
    - I'm boiling, make it feel cooler
    - something crisp and airy
    - the room feels stuffy
    - I'm sweltering
    - give me a clean fresh feel
    - I need refreshing
    - it's too hot to think

toasty:
  level: 50
  colours: [amber, orange, candle]
  say:
    - I'm freezing
    - make me feel warmer
    - brr it's chilly in here
    - I'm cold to the bone
    - something to thaw me out
    - I can't stop shivering
    - make the room look heated
    - just came in and can't feel my fingers

confident:
  level: 85
  colours: [gold, orange]
  say:
    - hype me up
    - I need a confidence boost
    - make me feel like a boss
    - psych me up for my big day
    - I want to feel unstoppable
    - main character energy in here
    - give me some courage
    - something bold and powerful
