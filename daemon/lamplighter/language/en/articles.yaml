# How the names of rooms and devices are fitted into a reply.
articles: [the, my, our]  # a name that begins with one of these, or with a possessive, needs no other
possessive_endings: ["'s", "\u2019s"]
no_article: [upstairs, downstairs, outside, inside, outdoors, indoors]
singular_endings: [stairs, doors]  # "upstairs is on"
