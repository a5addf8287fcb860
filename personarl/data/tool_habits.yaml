# The general knowledge of the method `latent`. It must name no slot or API of a benchmark.

# Words in a value, by price level: below 0 is cheap.
price_levels:
  -1.0: [cheap, inexpensive, budget, economy, economical, basic, saver, discount, low, lowest, affordable, value,
         free, shared, pool, group, public, small, compact, mini, hostel, dorm, coach, bronze, second class]
  0.0: [moderate, medium, mid, midrange, average, standard, regular, normal, ordinary, classic, silver]
  1.0: [pricey, expensive, costly, premium, upscale, high, plus, business, private, large, full, comfort, express,
        priority, gold, fine]
  2.0: [luxury, deluxe, vip, ultra, first class, executive, exclusive, suite, platinum, very expensive]
# Those of them that can be degrees of anything.
mere_degrees: [low, medium, high, small, large, full, public, private]

# Patterns in a slot's description: a yes saves money, a yes costs money, or its values are grades of price.
saving: '\b(shar(e|ed|ing)|pool\w*|discount\w*|(is|are|for|only) free|free of charge)\b'
splurging: '\b(premium|luxury|vip|upgrade\w*|first class|priority)\b'
graded: '\b(stars?|price|pricing|cost|fare)\b'

# Examples of descriptions. A slot is what the nearest example is.
counts_people:
  true: [number of people in the party, how many persons are going, number of seats to book,
         number of tickets to buy, how many guests]
  false: [number of rooms, number of bags or items, number of days or nights, number of beds or bathrooms, year,
          star rating, amount of money, number of results to show, age, quantity to order, number of stops]
is_about_price:
  true: [price level, class or tier of service, category of the product, "type of ticket, room or package", plan]
  false: [name of a company or brand, language, colour, genre or topic, urgency or priority, volume or brightness,
          portion or clothing size, who can see it, image or sound quality, spice level]

# The two ends of the line along which plain values are ordered.
cheap: [a cheap option, basic and simple, low budget, do it yourself to save money, ordinary]
costly: [an expensive option, luxurious and exclusive, high budget, with personal service, special]

# A verbose pattern for a request that speaks of company, or of a number of people.
company: |
  \b( we | us | our | with\ my | and\ (me|I)
    | my\ (wife|husband|partner|kids|children|son|daughter|family|parents|friends?|colleagues?|team)
    | (for|party\ of)\ (\d\d?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b
      (?![:.]\d|\ ?[ap]m|\ (night|day))
    | (\d\d?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
      \ (people|persons|adults|guests|tickets|seats|of\ us)
  )\b
