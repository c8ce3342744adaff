"""Sums, conversions, lists and the stopwatch."""

from lamplighter.skills.lists import items_in

REPLIES = {
    "what's seven times eight": "That's 56.",
    "what is 2 + 3 x 4": "That's 14.",
    "divide 91 by 4": "That's 22.75.",
    "take 12 from 5": "That's minus 7.",
    "what's fifteen percent of eighty": "That's 12.",
    "what's 20% off 45": "That's 36.",
    "square root of 169": "That's 13.",
    "what's a third of 96": "That's 32.",
    "what's 5 divided by 0": "That has no answer that I can say.",
    "what's 99 to the power of 999": "That has no answer that I can say.",
    "how many grams in an ounce": "1 ounce is 28.35 grams.",
    "350 Fahrenheit in Celsius": "350 degrees Fahrenheit is 176.67 degrees Celsius.",
    "what's minus 5 Celsius in Fahrenheit": "Minus 5 degrees Celsius is 23 degrees Fahrenheit.",
    "how many teaspoons are in half a cup": "0.5 cups is 24 teaspoons.",
    "how many minutes in an hour and a half": "1.5 hours is 90 minutes.",
    "convert two pints to litres": "2 imperial pints is 1.14 liters.",
    "how many grams is a cup": "I can't turn cups into grams, since they measure different things.",
    "put rice and soy sauce on the list / what's on the list": "The shopping list has 2 items: Rice and soy sauce.",
    "add rice to the shopping list / add Rice to the shopping list": "The shopping list has Rice already.",
    "add figs and tea to the list / cross off the figs / read the list": "The shopping list has 1 item: Tea.",
    "add figs to the list / take the ham off the list": "The shopping list has no ham.",
    "add figs to the list / clear the shopping list / undo / read the list": "The shopping list has 1 item: Figs.",
    "add socks to the packing list / what's on the shopping list": "The shopping list is empty.",
}


def test_replies(home):
    def reply(said):
        items_in(home.book.store).clear()
        return home.afresh(said).reply

    assert {said: reply(said) for said in REPLIES} == REPLIES
    assert (home.bridge.writes, home.descriptions()) == ([], [])


def test_the_stopwatch_stands_still_while_it_is_stopped(home):
    assert home.say("how long has the stopwatch been going").reply == "No stopwatch is running."
    home.say("start a stopwatch")
    home.wait(seconds=75)
    assert home.say("stop the stopwatch").reply == "The stopwatch is stopped at 1 minute and 15 seconds."
    home.wait(hours=1)
    home.say("resume the stopwatch")
    home.wait(seconds=5)
    assert home.say("what's the stopwatch at").reply == "The stopwatch is at 1 minute and 20 seconds."
