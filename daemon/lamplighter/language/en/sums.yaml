# The words of sums and conversions. A sum is rewritten into numbers and plus, minus, times, over, power, open and close.
symbols:
  '\+': " plus "
  '(?<=[\d )])[-\u2212](?= ?\d)': " minus "
  '(?<=\d) ?[*x\u00d7] ?(?=\d)': " times "
  '(?<!\d)(\d)/(\d)(?!\d)(?= [a-z])': ' \1 slash \2 '
  '[/\u00f7]': " over "
  '\^': " power "
  '(?<!\d)\.(?=\d)': "0."
shapes:
  n: '\d+(?:\.\d+)?'
  whole: '\d+'
  chain: '(?:(?:open|minus) )*<n>(?: close)*(?: (?:plus|minus|times|over|power) (?:(?:open|minus) )*<n>(?: close)*)+'
rules:
  amount: <n>
  minus: (minus|negative)
  per: (per|an|a)
lists:
  unit:
    mph: (mph|miles <per> hour)
    kph: (kph|kmh|km (h|over h)|kilomet(er|re)s <per> hour)
    knot: knot[s]
    square_meter: square met(er|re)[s]
    square_foot: square (foot|feet)
    acre: acre[s]
    hectare: hectare[s]
    degC: "[degree[s]] (celsius|centigrade|c)"
    degF: "[degree[s]] (fahrenheit|f)"
    kelvin: kelvin
    fluid_ounce: (fluid|fl) (ounce[s]|oz)
    milligram: (milligram[s]|mg)
    gram: (gram[s|me|mes]|g)
    kilogram: (kilo[s|gram|grams]|kg[s])
    ounce: (ounce[s]|oz)
    pound: (pound[s]|lb[s])
    stone: stone[s]
    tonne: tonne[s]
    ton: ton[s]
    milliliter: (millilit(er|re)[s]|ml[s])
    liter: (lit(er|re)[s]|l)
    teaspoon: (tea[ ]spoon[s]|tsp[s])
    tablespoon: (table[ ]spoon[s]|tbsp[s])
    cup: cup[s]
    pint: pint[s]
    quart: quart[s]
    gallon: gallon[s]
    millimeter: (millimet(er|re)[s]|mm)
    centimeter: (centimet(er|re)[s]|cm[s])
    meter: (met(er|re)[s]|m)
    kilometer: (kilomet(er|re)[s]|km[s])
    inch: inch[es]
    foot: (foot|feet|ft)
    yard: yard[s]
    mile: mile[s]
    second: second[s]
    minute: minute[s]
    hour: hour[s]
    day: day[s]
    week: week[s]
    month: month[s]
    year: year[s]
said_as: {degC: Celsius, degF: Fahrenheit, mph: mile an hour, kph: kilometre an hour}
plurals: {degC: degrees Celsius, degF: degrees Fahrenheit, mph: miles an hour, kph: kilometres an hour, foot: feet, square_foot: square feet, inch: inches, stone: stone, kelvin: kelvin}
phrases:
  a_sum: [<chain>]
  beyond: [factorial, divisible, prime, log, sine, cosine, remainder, percent, root, half, "quarter[s]", "third[s]"]
  a_unit: ["[{minus}] [{amount}] {unit}"]
  asked: ["(how (many|much)|number of|amount of|to|into)"]
  liquid: [milliliter, liter, teaspoon, tablespoon, cup, pint, quart, gallon]
  differs: [pint, quart, gallon, fluid_ounce]
rewrites:
  amounts:
    "(a|an) {unit} and (a|1) half": 1.5 {unit}
    "{whole} {unit} and (a|1) half": "{whole}.5 {unit}"
    "{whole} and (a|1) half": "{whole}.5"
    "{whole} and (a|1) quarter": "{whole}.25"
    "(3 quarters|3 slash 4) [of] (a|an) {unit}": 0.75 {unit}
    "([a|1] half|1 slash 2) [of] [a|an] {unit}": 0.5 {unit}
    "([a|1] quarter|1 slash 4) [of] [a|an] {unit}": 0.25 {unit}
    "(a|1) dozen": "12"
    "(in|is|make|makes|to|equal|equals|convert|what's|does|weighs) (a|an) {unit}": in 1 {unit}
  sum:
    "{n:a} slash {n:b}": open {a} over {b} close
    "(dollars|pounds|euros|quid|bucks)": ""
    negative: minus
    "(increase|raise) {n:a} by {n:b} percent": "{a} times open 1 plus {b} over 100 close"
    "((decrease|reduce) {n:a} by {n:b} percent|{n:b} percent off [of] [a] {n:a})": "{a} times open 1 minus {b} over 100 close"
    "{n:a} plus {n:b} percent <end>": "{a} times open 1 plus {b} over 100 close"
    "what percent[age] of {n:a} is {n:b}": "{b} over {a} times 100"
    "percent [tip] (of|on) [a]": over 100 times
    "(a|1) half of": 0.5 times
    "half [of]": 0.5 times
    "[a|1] third of": 1 over 3 times
    "[a|1] quarter of": 0.25 times
    thirds of: over 3 times
    quarters of: over 4 times
    "{n} quarters": open {n} over 4 close
    "(double|twice)": 2 times
    triple: 3 times
    square root of {n}: "{n} power 0.5"
    cube root of {n}: "{n} power open 1 over 3 close"
    "({n} squared|square of {n})": "{n} power 2"
    "{n} cubed": "{n} power 3"
    "[raised] to the (power of {n}|{n} [th|nd|rd] [power])": power {n}
    "(add [up|together]|sum of|total of) {n:a} [and|to] {n:b} and {n:c}": "{a} plus {b} plus {c}"
    "(add [up|together]|sum of|total of) {n:a} (and|to) {n:b}": "{a} plus {b}"
    "(subtract|take [away]) {n:a} [away] (from|off) {n:b}": "{b} minus {a}"
    "difference between {n:a} and {n:b}": "{a} minus {b}"
    "(multiply|times|product of) {n:a} (by|and|with) {n:b}": "{a} times {b}"
    "(divide|split|share) {n:a} (by|between|into|among) {n:b}": "{a} over {b}"
    "(times (does|can|will) {n:a} (go|fit) into|many {n:a} s [are] in) {n:b}": "{b} over {a}"
    "(multiplied by|times by|lots of|x)": times
    "((divided|divide|shared|split) (by|between|among)|out of)": over
    "(take away|takeaway|subtract|less)": minus
    "{n} (and|add|added to)": "{n} plus"
    "{n:a} by {n:b}": "{a} times {b}"
    "{n:a} {n:b} s": "{a} times {b}"
