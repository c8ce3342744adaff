no_stopwatch: No stopwatch is running.
stopwatch_at: The stopwatch is at {}.
stopwatch_set: The stopwatch is running.
stopwatch_restart: The stopwatch is running again, from zero.
stopwatch_pause: The stopwatch is stopped at {}.
stopwatch_resume: The stopwatch is going on from {}.
stopwatch_delete: I've cleared the stopwatch, at {}.
