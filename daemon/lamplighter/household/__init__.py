"""The rest of a day at home: bells, the owner's phrases, the time and the sky, trips, memory and manners."""
