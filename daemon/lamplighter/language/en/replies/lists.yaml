shopping: shopping
ask_item: Which item?
ask_cross_off: Shall I cross off {}?
added: I've put {} on the {} list.
crossed_off: I've taken {} off the {} list.
on_the_list: Yes, the {} list has {}.
on_the_list_already: The {} list has {} already.
not_on_the_list: The {} list has no {}.
list_is_empty: The {} list is empty.
list_has: "The {} list has {}:"
gone_already: That has been crossed off already.
bad_item: An item, or a list's name, is one line of up to {} characters.
bad_list_name: A list's name needs a letter or a digit in it.
lists_are_full: The lists can hold {} items in all. Cross some off first.
