# What an undo answers.

undone: Undone.
undo_one_back: "Undone: {} is back as it was."
undo_several_back: "Undone: {} are back as they were."
undo_scene_stopped: I couldn't start the {} scene again.
undo_silenced: "Undone: it has stopped ringing."
undo_nothing: There's nothing to undo.
undo_no_change: That left nothing to take back.
undo_for_good: That can't be undone.
undo_try_again: Undo again, and I'll try once more.
undo_given_up: So that stays as it is.
