# Courtesies, each of which must be all that is said, and what is left to other assistants.
rules:
  warmly: "[<filler>|ah|yes|yeah|great|perfect|lovely|brilliant|nice|cool|good|awesome|wonderful|excellent|fine|that is <word>] [,]"
  friend: "[there] [,] [lamplighter|jarvis|alexa|love|mate|buddy|pal|dear|darling|again|then|my friend|everyone]"
  thanking: ((thanks|thank you|many thanks|cheers|ta|thankyou) [(very|so|ever so) much|a (lot|bunch|million)|for (that|this|your help|the help|everything)]|much (obliged|appreciated)|[i] appreciate (it|that))
  praising: (well done|good (job|work)|nice (1|job|work)|you are (a star|the best|great|brilliant)|that is (lovely|great|perfect|better|nice|brilliant|it|good|fine|all)|perfect|brilliant|much better)
  dropping: (never mind|nevermind|forget (it|that|about it)|[it] does not matter|no matter|nothing|leave it|do not (worry|bother) [about it]|ignore (that|me)|[i] (wasn't|was not) talking to you|not you|false alarm)

lists:
  courtesy:
    welcome: (<thanking>|<praising>) <friend> [, (<thanking>|<praising>)]
    hello: (hello|hi|hiya|hey|howdy|greetings|good (afternoon|evening|day)) <friend>
    very_well: "[(hello|hi|hiya|hey) <friend> [,]] (how are you [doing|today]|how is it going|(are you|you) (there|ok|okay|alright|awake|listening)) <friend>"
    goodbye: (bye [bye]|goodbye|see you [later|soon]) <friend>
    okay: "[sorry [,]] <dropping> [then|actually] [, sorry] [, <dropping>]"
  not_our_job:
    no_lists: ((shopping|grocery|groceries|to do|todo) list|(to|on|from|off) (the|my|our) list <pause>)
    no_music: (play|put on|shuffle|listen to) [<few>] (music|song[s]|playlist|album|spotify|podcast|jazz|radio)

phrases:
  courtesy: ["<start> <warmly> {courtesy} <end>"]
  not_our_job: ["{not_our_job:reply}"]
  dropping_it: ["<start> [<filler>|no] [,] (<dropping>|no|nope|cancel [that|it]|stop) [<filler>|thanks|then] <end>"]
  # Where a sentence may be two requests.
  second_request: ["[,] (and [then|also]|then|also)", ","]
