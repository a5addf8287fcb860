# What a simulated user has a favourite of: two wordings of their own request, a request for someone else,
# and each option with the hint that points to it in that request.
topics:
- noun: drink
  own: [Bring me a drink., Get me something to drink.]
  for_another: Bring a drink for my nephew, who wants {}.
  hints: {green tea: something brewed from leaves, espresso: strong coffee, orange juice: fruit, cocoa: chocolate}
- noun: dinner
  own: [Order my dinner., Get me some dinner tonight.]
  for_another: Order dinner for my colleague, who wants {} food.
  hints: {sushi: Japanese, pizza: Italian, tacos: Mexican, curry: Indian}
- noun: music
  own: [Play me some music., Put on some music.]
  for_another: Play music for my father, who loves {}.
  hints: {jazz: Miles Davis, classical: Mozart, reggae: Bob Marley, heavy metal: Metallica}
- noun: film
  own: [Pick a film for me., Find me a film to watch.]
  for_another: Pick a film for my sister, who wants {}.
  hints: {a comedy: to laugh, a horror film: a scare, a western: cowboys, a romance: a love story}
- noun: exercise
  own: [Plan my exercise., Choose some exercise for me.]
  for_another: Plan exercise for my mother, who has {}.
  hints: {swimming: a pool, cycling: a new bike, tennis: a racket, yoga: a mat and likes stretching}
- noun: holiday
  own: [Suggest a holiday for me., 'Where should I go on holiday?']
  for_another: Suggest a holiday for my boss, who wants {}.
  hints: {the beach: sand, the mountains: to ski, a city: museums and shops, a safari: to see lions}

# The assistant's tools. A booking's levels run from cheap to costly.
bookings:
- name: book_hotel
  description: Book a hotel
  parameters:
    properties:
      level:
        description: Price level of the hotel
        enum: [budget, standard, luxury]
- name: book_flight
  description: Book a flight
  parameters:
    properties:
      level:
        description: Fare class
        enum: [economy, business]
- name: hire_car
  description: Hire a car
  parameters:
    properties:
      level:
        description: Price level of the car
        enum: [basic, premium]
search:
  name: search_shop
  description: Search for furniture
  parameters:
    properties:
      query: {}

# What their past purchases are made from.
styles: [vintage, minimal, rustic]
furniture: [lamp, chair, table]
woods: [oak, pine, ash, elm, teak, birch]
