christmas:
  level: 70
  colours: [red, green, gold]
  say:
    - make it look like Christmas in here
    - xmas lights please
    - we're putting the tree up, get us in the spirit
    - Santa's coming tonight!
    - something festive for the holidays
    - deck the halls
    - I want holly and tinsel colours for the carols
    - merry Christmas, do your thing
    - can the room go all Crimbo
    - we are opening presents under the tree, please make suitable light
halloween:
  level: 45
  colours: [orange, purple, green]
  say:
    - Halloween mode
    - the trick or treaters are on their way
    - make this room glow like a jack o lantern
    - it's October thirty first, you know what to do
    - we're carving pumpkins tonight
    - happy Halloween!
    - witches and cauldrons and all that
    - the kids have their costumes on and want the lights to match the pumpkins
    - dress the place up for All Hallows Eve
    - please I want the colors of Halloween
birthday:
  level: 80
  colours: [pink, yellow, cyan, purple]
  say:
    - it's my birthday!
    - birthday lights
    - my daughter turns six today, make it special in here
    - think balloons and confetti and cake
    - Dad's hitting sixty so jazz the place up
    - can you do something for the birthday boy
    - many happy returns to Gran, let's have lights to match
    - today my wife has birthday, make nice the room
    - I'm another year older, let's mark it
    - set us up for a surprise bday bash
valentine:
  level: 40
  colours: [red, pink, rose]
  say:
    - it's Valentine's Day
    - valentines colours in here please
    - hearts and cupids everywhere
    - February fourteenth, help me out
    - be my valentine
    - make the room look like a box of love hearts
    - I got the card and the chocolates for Valentine's, now I just need the lighting
    - Cupid mode
    - something for Saint Valentine
    - could we have a V day theme
new year:
  level: 75
  colours: [gold, cool, purple]
  say:
    - happy New Year!
    - it's New Year's Eve, make this place sparkle
    - we're about to watch the ball drop
    - Hogmanay lights
    - help us ring in the new year
    - get the room ready for the big countdown
    - NYE mode
    - nearly time for Auld Lang Syne
    - last night of the year, let's see it out in style
    - we celebrate Silvester with friends, do something glittering
easter:
  level: 80
  colours: [yellow, pink, lavender, mint]
  say:
    - Easter colours
    - the egg hunt is about to start
    - happy Easter everyone!
    - make it look like a basket of painted eggs
    - the Easter bunny has been
    - bunnies and little chicks in here please
    - family's coming for Easter Sunday so pretty the place up
    - can I get an Easter theme
    - we're dyeing eggs with the kids, match that
    - hot cross buns and chocolate eggs sort of lighting
thanksgiving:
  level: 65
  colours: [amber, orange, gold]
  say:
    - it's Thanksgiving
    - turkey day lights
    - everybody's here for turkey and pumpkin pie
    - make the room right for giving thanks
    - Friendsgiving at ours, set it up
diwali:
  level: 75
  colours: [gold, orange, magenta]
  say:
    - it's Diwali tonight, do something with the place
    - happy Deepavali!
    - like rows of little diyas
    - rangoli colours in here
    - we are doing Lakshmi puja, kindly make it festive
    - Diwali theme
    - the Indian festival of lights has started
    - shubh Diwali, let the house shine
    - relatives are arriving with mithai for Diwali
    - I miss Diwali back home
hanukkah:
  level: 70
  colours: [blue, cool, gold]
  say:
    - happy Hanukkah
    - we're lighting the menorah
    - Chanukah colors for the room
    - latkes and dreidels tonight!
    - it's the first of the eight nights
lunar festival:
  level: 75
  colours: [red, gold]
  say:
    - it's Chinese New Year!
    - Lunar New Year lights
    - gong xi fa cai
    - red envelopes and lion dancers, that feeling
    - we are celebrating Tet, make the room lucky
eid:
  level: 75
  colours: [emerald, gold]
  say:
    - Eid Mubarak!
    - decorate the room for Eid
    - the fast is over and the whole family's coming
    - something beautiful for Eid al Adha
    - Eid al Fitr colours please
ramadan:
  level: 50
  colours: [amber, gold, emerald]
  say:
    - Ramadan Kareem
    - we're sitting down for iftar
    - like fanous lanterns in here
    - the holy month begins tonight
    - can you do a Ramadan theme
holi:
  level: 90
  colours: [magenta, yellow, green, cyan]
  say:
    - happy Holi!
    - like clouds of coloured powder
    - it's the festival of colours today
    - splash gulal all over this room
    - we are playing Holi, make the lights also
shamrock:
  level: 70
  colours: [green, emerald, gold]
  say:
    - it's St Patrick's Day
    - Paddy's day lights
    - leprechauns and pots of gold
    - give the room the luck of the Irish
    - four leaf clovers everywhere please
independence day:
  level: 80
  colours: [red, cool, blue]
  say:
    - happy Fourth of July!
    - Independence Day colors
    - it's America's birthday, y'all
    - we're having a July fourth cookout
    - go patriotic in here for Memorial Day
bonfire night:
  level: 50
  colours: [orange, red, gold]
  say:
    - remember remember the fifth of November
    - it's Guy Fawkes tonight
    - Bonfire Night colours
    - sparklers and toffee apples, that sort of thing
    - penny for the guy
fireworks:
  level: 75
  colours: [gold, red, blue, magenta]
  say:
    - like fireworks going off
    - rockets bursting in the night sky
    - firework display mode
    - I want pyrotechnics in here
    - we can't see the fireworks from our flat so bring them indoors
mardi gras:
  level: 75
  colours: [purple, green, gold]
  say:
    - it's Mardi Gras!
    - Fat Tuesday lights
    - beads and king cake
    - make the room Bourbon Street
    - take me to New Orleans
carnival:
  level: 85
  colours: [yellow, magenta, green, turquoise]
  say:
    - Rio carnival please
    - feathers and sequins and samba drums
    - it's carnaval, wake this place up
    - like a float at Notting Hill
    - I wish I was at the samba parade
marigold:
  level: 60
  colours: [orange, magenta, purple]
  say:
    - it's Dia de los Muertos
    - Day of the Dead colours
    - we've set up the ofrenda
    - sugar skulls and marigolds
    - make this room like the film Coco
fiesta:
  level: 80
  colours: [red, green, yellow, magenta]
  say:
    - happy Cinco de Mayo
    - fiesta time!
    - pinatas and mariachi in here
    - like strings of papel picado
    - we're throwing a Mexican themed night
pride:
  level: 85
  colours: [red, yellow, green, purple]
  say:
    - happy Pride!
    - gay pride colours
    - we just got back from the Pride march
    - show some LGBTQ love in here
    - it's Pride month so fly the flag
wedding:
  level: 70
  colours: [warm, gold, rose]
  say:
    - we're getting married!
    - wedding reception lighting
    - here comes the bride
    - make the room fit for newlyweds
    - she said yes, we're engaged
anniversary:
  level: 40
  colours: [rose, gold, candle]
  say:
    - it's our anniversary
    - ten years married today, make it lovely
    - anniversary lights
    - my parents are celebrating their golden wedding
    - we met a year ago tonight and I'd like to mark it
baby shower:
  level: 75
  colours: [pink, sky, mint]
  say:
    - we're hosting a baby shower
    - gender reveal colours
    - my sister's expecting and everyone's bringing gifts
    - welcome the new baby home
    - do the room up for a christening
graduation:
  level: 80
  colours: [gold, blue]
  say:
    - I graduated!
    - caps and gowns today
    - graduation theme in here
    - our son just got his diploma
    - finally finished my degree, light it up
kwanzaa:
  level: 65
  colours: [red, green]
  say:
    - happy Kwanzaa
    - we're lighting the kinara
    - Kwanzaa colors please
    - habari gani, set the room for the holiday
    - tonight is the karamu feast
oktoberfest:
  level: 75
  colours: [blue, cool, amber]
  say:
    - it's Oktoberfest
    - like a Bavarian beer tent
    - steins and pretzels and lederhosen
    - bring Munich in here
    - prost, get the oompah band going
lantern festival:
  level: 50
  colours: [amber, red, gold]
  say:
    - it's Mid Autumn Festival
    - we're sharing mooncakes
    - paper lanterns floating into the sky
    - happy Chuseok
    - make this room glow like Loy Krathong
nowruz:
  level: 80
  colours: [green, gold, turquoise]
  say:
    - Nowruz mobarak
    - it's Persian New Year
    - the haft sin table is ready
    - could you dress the room for Norooz
    - Nowruz colours
midsummer:
  level: 80
  colours: [gold, green, sky]
  say:
    - glad midsommar
    - it's the summer solstice
    - flower crowns and maypoles
    - longest day of the year, celebrate it
    - like a Swedish midsummer in here
shabbat:
  level: 50
  colours: [candle, warm]
  say:
    - Shabbat shalom
    - the challah's on the table
    - get the room ready for Shabbos
    - we're welcoming the Sabbath
    - something fitting for the Passover seder
mothers day:
  level: 70
  colours: [pink, rose, peach]
  say:
    - it's Mother's Day
    - make it pretty for Mum on her special day
    - Mothering Sunday lights
    - we're spoiling Mom today
    - happy mothers day to the best one
advent:
  level: 40
  colours: [purple, candle, rose]
  say:
    - first Sunday of Advent
    - we're lighting the Advent wreath
    - Advent colours
    - like a Christingle service in here
    - the weeks of waiting before the nativity
