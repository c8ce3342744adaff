sum_is: That's {}.
converted: "{} is {}."
no_such_sum: I can add, subtract, multiply and divide, and do percentages, powers and roots, but I didn't follow that one.
no_answer: That has no answer that I can say.
no_such_units: I didn't catch which two units you mean.
unlike_units: I can't turn {} into {}, since they measure different things.
