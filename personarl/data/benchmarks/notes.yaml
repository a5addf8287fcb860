# The benchmarks' notes are every combination of these words.
likes: [I like, I avoid, I always want, I never order, I prefer]
kinds: [spicy, cheap, quiet, vegan, local, fancy, small, classic, modern, warm]
things: [food, hotels, music, coffee, trains, shoes, films, books, wine, chairs, parks, jackets, soups, games,
  cars, pens, lamps, bread, teas, bags]
times: [Monday, Friday, holidays, weekends, birthdays, trips, dates, Sunday, walks, tour]
