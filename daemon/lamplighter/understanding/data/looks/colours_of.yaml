american flag:
  level: 75
  colours: [red, cool, blue]
  say:
    - stars and stripes
    - colors of the American flag
    - go Team USA!
union jack:
  level: 75
  colours: [red, cool, blue]
  say:
    - Union Jack colours
    - make the room British for the coronation
    - fly the UK flag
england:
  level: 75
  colours: [red, cool]
  say:
    - come on England!
    - St George's cross
    - the Three Lions are playing tonight
scotland:
  level: 75
  colours: [blue, cool]
  say:
    - the Saltire please
    - Scottish colours for Burns Night
    - we're backing Scotland in here
wales:
  level: 75
  colours: [red, green, cool]
  say:
    - Welsh flag
    - it's St David's Day
    - Wales are in the rugby, show some support
ireland:
  level: 75
  colours: [green, cool, orange]
  say:
    - the Irish tricolour
    - Ireland are playing!
    - do the room like the flag of Ireland
france:
  level: 75
  colours: [blue, cool, red]
  say:
    - French flag colours
    - allez les Bleus
    - it's Bastille Day, vive la France
germany:
  level: 75
  colours: [red, gold]
  say:
    - like the German flag
    - Germany has a match today
    - Deutschland colours in here
italy:
  level: 75
  colours: [green, cool, red]
  say:
    - Italian flag please
    - forza Italia!
    - il tricolore, for Italy
spain:
  level: 75
  colours: [red, yellow]
  say:
    - viva Espana
    - light the room like Spain's flag
    - we're cheering for the Spanish side
portugal:
  level: 75
  colours: [red, green]
  say:
    - Portuguese colours
    - Portugal just scored!
    - I want the flag of Portugal
netherlands:
  level: 75
  colours: [orange, red, cool, blue]
  say:
    - hup Holland hup
    - Dutch colours for King's Day
    - we support the Netherlands here
belgium:
  level: 75
  colours: [red, yellow]
  say:
    - Belgian flag
    - get behind Belgium
    - it is national day of Belgium
switzerland:
  level: 75
  colours: [red, cool]
  say:
    - Swiss flag colours
    - hopp Schwiiz
    - make the room stand for Switzerland
sweden:
  level: 75
  colours: [blue, yellow]
  say:
    - like the Swedish flag
    - heja Sverige
    - Sweden's on at Eurovision
norway:
  level: 75
  colours: [red, cool, blue]
  say:
    - Norwegian colours
    - it's syttende mai!
    - put up the flag of Norway
denmark:
  level: 75
  colours: [red, cool]
  say:
    - the Dannebrog
    - Danish flag in here
    - we're rooting for Denmark
finland:
  level: 75
  colours: [blue, cool]
  say:
    - Finnish flag please
    - Suomi colours
    - it's Finland's independence day
poland:
  level: 75
  colours: [red, cool]
  say:
    - Polska!
    - colours of the Polish flag
    - Poland plays tonight, dress the room
ukraine:
  level: 75
  colours: [blue, yellow]
  say:
    - Ukrainian flag
    - we stand with Ukraine
    - slava Ukraini
greece:
  level: 75
  colours: [blue, cool]
  say:
    - Greek flag colours
    - show support for Greece
    - Hellas in here please
turkish flag:
  level: 75
  colours: [red, cool]
  say:
    - Turkish flag
    - colours of Turkiye
    - Turkey's national team is on
canada:
  level: 75
  colours: [red, cool]
  say:
    - happy Canada Day!
    - the maple leaf flag
    - make the room Canadian, eh
mexico:
  level: 75
  colours: [green, cool, red]
  say:
    - viva Mexico!
    - Mexican flag colors
    - El Tri is playing
brazil:
  level: 80
  colours: [green, yellow, blue]
  say:
    - vai Brasil
    - like the Brazilian flag
    - Brazil are in the final, do the room
argentina:
  level: 80
  colours: [sky, cool, gold]
  say:
    - vamos Argentina
    - the Albiceleste
    - Argentinian flag please
colombia:
  level: 75
  colours: [yellow, blue, red]
  say:
    - Colombian colours
    - I'm homesick for Colombia, show me the flag
    - Colombia plays today
jamaica:
  level: 75
  colours: [green, gold]
  say:
    - Jamaican flag
    - big up Jamaica
    - make this room rep Jamaica
rasta:
  level: 60
  colours: [red, gold, green]
  say:
    - rasta colours
    - reggae theme for Bob Marley
    - like the Ethiopian flag
india:
  level: 75
  colours: [orange, cool, green]
  say:
    - the Tiranga please
    - Indian flag for Republic Day
    - India won the cricket!
pakistan:
  level: 75
  colours: [green, cool]
  say:
    - Pakistan zindabad
    - Pakistani flag colours
    - we are supporting Pakistan in the match
china:
  level: 75
  colours: [red, yellow]
  say:
    - Chinese flag
    - it's China's National Day
    - cheer on China in here
japan:
  level: 75
  colours: [red, cool]
  say:
    - Japanese flag colours
    - the Hinomaru
    - ganbare Nippon, we're backing Japan
south korea:
  level: 75
  colours: [cool, red, blue]
  say:
    - Korean flag
    - the Taegukgi please
    - South Korea are playing
philippines:
  level: 75
  colours: [blue, red, yellow]
  say:
    - Filipino colours
    - flag of the Philippines in here
    - Pinoy pride today
australia:
  level: 75
  colours: [green, gold]
  say:
    - Aussie Aussie Aussie!
    - it's Australia Day
    - the Wallabies are on, go Australian
south africa:
  level: 75
  colours: [green, gold, red, blue]
  say:
    - South African flag
    - go Springboks
    - make the room proud of South Africa
nigeria:
  level: 75
  colours: [green, cool]
  say:
    - Naija colours
    - the Super Eagles are playing
    - like Nigeria's flag
european flag:
  level: 75
  colours: [blue, gold]
  say:
    - the EU flag
    - European Union colours
    - we're behind Team Europe
trans pride:
  level: 75
  colours: [sky, pink, cool]
  say:
    - trans flag colours
    - it's transgender day of visibility
    - trans pride in here
bi pride:
  level: 65
  colours: [magenta, purple, blue]
  say:
    - bi flag
    - bisexual lighting
    - do the room in bi pride colours
manchester united:
  level: 75
  colours: [red, cool]
  say:
    - Man United colours
    - glory glory Man Utd
    - make the room Old Trafford
manchester city:
  level: 75
  colours: [sky, cool]
  say:
    - Man City are on
    - like the Etihad in here
    - Manchester City colours
liverpool:
  level: 75
  colours: [red]
  say:
    - come on Liverpool!
    - you'll never walk alone
    - it's match night at Anfield
arsenal:
  level: 75
  colours: [red, cool]
  say:
    - Arsenal colours
    - up the Gunners
    - Arsenal won, light the place up
chelsea:
  level: 75
  colours: [blue, cool]
  say:
    - Chelsea are playing
    - make it Stamford Bridge
    - Chelsea kit colours
tottenham:
  level: 75
  colours: [cool, navy]
  say:
    - come on you Spurs
    - Tottenham colours
    - this room supports Hotspur
west ham:
  level: 70
  colours: [crimson, sky]
  say:
    - West Ham please
    - up the Hammers
    - claret and blue like Villa or the Irons
celtic:
  level: 75
  colours: [green, cool]
  say:
    - mon the Hoops
    - Glasgow Celtic colours
    - like Parkhead in here
barcelona:
  level: 75
  colours: [blue, crimson]
  say:
    - visca Barca!
    - blaugrana please
    - FC Barcelona kick off soon
real madrid:
  level: 80
  colours: [cool, gold]
  say:
    - hala Madrid
    - Real Madrid colours
    - turn the room into the Bernabeu
bayern munich:
  level: 75
  colours: [red, cool, blue]
  say:
    - Bayern are on
    - mia san mia
    - FC Bayern Munich theme
dortmund:
  level: 80
  colours: [yellow]
  say:
    - Borussia Dortmund
    - BVB colours
    - make this room the Westfalenstadion
psg:
  level: 75
  colours: [navy, red, cool]
  say:
    - PSG tonight
    - Paris Saint Germain colours
    - like the Parc des Princes
milan:
  level: 70
  colours: [red, crimson]
  say:
    - forza Milan
    - the Rossoneri are playing
    - AC Milan lights
inter:
  level: 70
  colours: [blue, navy]
  say:
    - Inter Milan colours
    - go Nerazzurri
    - we're Internazionale fans in here
boca juniors:
  level: 75
  colours: [blue, gold]
  say:
    - dale Boca
    - like La Bombonera
    - Boca Juniors theme
lakers:
  level: 75
  colours: [purple, gold]
  say:
    - Lakers colors
    - it's the Lake Show tonight
    - LA Lakers are tipping off
boston celtics:
  level: 75
  colours: [green, cool]
  say:
    - let's go Celtics
    - Boston Celtics game night
    - make the room TD Garden
chicago bulls:
  level: 75
  colours: [red, cool]
  say:
    - Bulls colors
    - like Jordan's Chicago Bulls
    - the Bulls are on
warriors:
  level: 75
  colours: [blue, gold]
  say:
    - Golden State!
    - Dub Nation in here
    - Warriors game, set it up
knicks:
  level: 75
  colours: [blue, orange]
  say:
    - go Knicks
    - New York Knicks colors
    - the Knicks are at the Garden tonight
chiefs:
  level: 75
  colours: [red, gold]
  say:
    - Chiefs Kingdom
    - Kansas City scored a touchdown!
    - make it Arrowhead in here
dallas cowboys:
  level: 75
  colours: [navy, cool]
  say:
    - how bout them Cowboys
    - Dallas Cowboys colors
    - game day for Dallas
packers:
  level: 75
  colours: [green, gold]
  say:
    - go Pack go
    - Green Bay Packers theme
    - we're cheeseheads, make it Lambeau
eagles:
  level: 70
  colours: [teal, green, cool]
  say:
    - fly Eagles fly
    - Philadelphia Eagles colors
    - go Birds, Philly's playing
patriots:
  level: 75
  colours: [navy, red, cool]
  say:
    - go Pats
    - New England Patriots lights
    - the Patriots kick off soon
steelers:
  level: 75
  colours: [gold, yellow]
  say:
    - here we go Steelers
    - Pittsburgh colors
    - wave the Terrible Towel in here
niners:
  level: 75
  colours: [red, gold]
  say:
    - 49ers colors
    - bang bang Niner gang
    - the San Francisco Forty Niners are on
seahawks:
  level: 70
  colours: [navy, lime]
  say:
    - Seahawks!
    - Seattle's playing, go Hawks
    - do the room in Seahawks colors
yankees:
  level: 70
  colours: [navy, cool]
  say:
    - let's go Yankees
    - pinstripes for the Bronx Bombers
    - like Yankee Stadium
red sox:
  level: 75
  colours: [red, navy]
  say:
    - Red Sox colors
    - make it Fenway in here
    - Boston's at bat, go Sox
dodgers:
  level: 75
  colours: [blue, cool]
  say:
    - it's time for Dodger baseball
    - LA Dodgers theme
    - the Dodgers won!
maple leafs:
  level: 75
  colours: [blue, cool]
  say:
    - go Leafs go
    - Toronto Maple Leafs colours
    - hockey night for Toronto
ferrari:
  level: 80
  colours: [red, yellow]
  say:
    - forza Ferrari
    - Scuderia colours for the Grand Prix
    - we're tifosi in this room
super kings:
  level: 80
  colours: [yellow, blue]
  say:
    - whistle podu!
    - Chennai Super Kings colours
    - CSK match is starting
