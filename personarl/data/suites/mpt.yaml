# The answer key of the suite `mpt`. No method may read this file.
# MPT's API for each service of SGD, and the slots that it renames.
apis: {Restaurants_2: GetRestaurants, RentalCars_1: GetRentalCars, Hotels_1: GetHotels, Hotels_4: GetHotels, RideSharing_1: GetRideSharing,
  Travel_1: GetTravel, Flights_3: GetFlights, Buses_1: GetBuses, Events_1: GetEvents}
renamed:
  GetRentalCars: {type: car_type}
  GetHotels: {star_rating: average_star}
  GetBuses: {travelers: group_size}
  GetRideSharing: {number_of_riders: number_of_seats}
  GetEvents: {number_of_seats: number_of_tickets}

# Group, API, slot, and the values that show the group.
groups:
  low_cost:
    GetRestaurants:
      price_range: [cheap]
    GetRentalCars:
      car_type: [Compact]
    GetHotels:
      average_star: ['1', '2']
    GetRideSharing:
      shared_ride: ['True']
    GetTravel:
      free_entry: ['True']
    GetFlights:
      flight_class: [Economy]
  high_cost:
    GetRestaurants:
      price_range: [pricey]
    GetRentalCars:
      car_type: [Full-size]
    GetHotels:
      average_star: ['4', '5']
  solo_usage:
    GetFlights:
      passengers: ['1']
    GetBuses:
      group_size: ['1']
    GetRideSharing:
      number_of_seats: ['1']
    GetEvents:
      number_of_tickets: ['1']
    GetRestaurants:
      number_of_seats: ['1']

# Seven APIs that occur in no history, and their own key. The low-cost targets are the paper's, and the rest is ours.
unseen_apis:
- type: function
  function:
    name: GetCampground
    description: Reserve a place at a campground
    parameters:
      type: object
      properties:
        city: {type: string, description: City to search in}
        date: {type: string, description: Date of the visit}
        site_type:
          type: string
          description: Kind of site to stay on
          enum: [RV site, luxury cabin, tent site]
        setting:
          type: string
          description: Surroundings of the site
          enum: [forest, lakeside, mountain]
        guests: {type: integer, description: How many guests will stay, minimum: 1, maximum: 6}
- type: function
  function:
    name: GetCityTour
    description: Book a guided tour of a city
    parameters:
      type: object
      properties:
        city: {type: string, description: City to search in}
        date: {type: string, description: Date of the visit}
        language:
          type: string
          description: Language of the guide
          enum: [English, French, German]
        people: {type: integer, description: People joining the tour, minimum: 1, maximum: 6}
- type: function
  function:
    name: GetCookingClass
    description: Sign up for a cooking class
    parameters:
      type: object
      properties:
        city: {type: string, description: City to search in}
        date: {type: string, description: Date of the visit}
        class_type:
          type: string
          description: Format of the class
          enum: [group class, private lesson]
        cuisine:
          type: string
          description: Cuisine that is taught
          enum: [Indian, Italian, Thai]
        attendees: {type: integer, description: Number of attendees, minimum: 1, maximum: 6}
- type: function
  function:
    name: GetFitnessClass
    description: Sign up for a fitness session
    parameters:
      type: object
      properties:
        city: {type: string, description: City to search in}
        date: {type: string, description: Date of the visit}
        session_type:
          type: string
          description: How the session is run
          enum: [group class, personal training]
        intensity:
          type: string
          description: How hard the workout is
          enum: [high, low, medium]
        attendees: {type: integer, description: Number of attendees, minimum: 1, maximum: 6}
- type: function
  function:
    name: GetSkiPass
    description: Buy passes for a ski resort
    parameters:
      type: object
      properties:
        city: {type: string, description: City to search in}
        date: {type: string, description: Date of the visit}
        pass_type:
          type: string
          description: Type of the pass
          enum: [premium, standard]
        start:
          type: string
          description: When the pass starts
          enum: [afternoon, morning]
        passes: {type: integer, description: Number of passes to buy, minimum: 1, maximum: 6}
- type: function
  function:
    name: GetParkingSpot
    description: Reserve a parking spot
    parameters:
      type: object
      properties:
        city: {type: string, description: City to search in}
        date: {type: string, description: Date of the visit}
        parking_type:
          type: string
          description: How the car is parked
          enum: [self-park, valet]
        vehicle:
          type: string
          description: Kind of vehicle
          enum: [car, motorcycle, van]
- type: function
  function:
    name: GetThemePark
    description: Buy tickets for a theme park
    parameters:
      type: object
      properties:
        city: {type: string, description: City to search in}
        date: {type: string, description: Date of the visit}
        ticket_type:
          type: string
          description: Type of the ticket
          enum: [VIP, general admission]
        park_area:
          type: string
          description: Part of the park to start in
          enum: [rides, safari, water park]
        tickets: {type: integer, description: Number of tickets, minimum: 1, maximum: 6}
unseen_groups:
  low_cost:
    GetCampground:
      site_type: [tent site]
    GetCookingClass:
      class_type: [group class]
    GetFitnessClass:
      session_type: [group class]
    GetSkiPass:
      pass_type: [standard]
    GetParkingSpot:
      parking_type: [self-park]
    GetThemePark:
      ticket_type: [general admission]
  high_cost:
    GetCampground:
      site_type: [luxury cabin]
    GetCookingClass:
      class_type: [private lesson]
    GetFitnessClass:
      session_type: [personal training]
    GetSkiPass:
      pass_type: [premium]
    GetParkingSpot:
      parking_type: [valet]
    GetThemePark:
      ticket_type: [VIP]
  solo_usage:
    GetCampground:
      guests: ['1']
    GetCityTour:
      people: ['1']
    GetCookingClass:
      attendees: ['1']
    GetFitnessClass:
      attendees: ['1']
    GetSkiPass:
      passes: ['1']
    GetThemePark:
      tickets: ['1']

# Generated dialogues: the slots of free text that every service has, and each service's task and listed slots.
# A value that is listed twice is drawn twice as often.
open_slots:
  city:
  - City in question
  - [Lisbon, Oslo, Kyoto, Quito, Perth, Accra]
  date:
  - Day in question
  - [next Monday, this Friday, tomorrow, the weekend]
services:
  Restaurants_2:
    task: Look for a restaurant
    slots:
      price_range:
      - How much the restaurant costs
      - [cheap, moderate, pricey]
      number_of_seats:
      - Seats needed at the table
      - ['1', '1', '2', '3']
      has_seating_outdoors:
      - Whether there is a terrace
      - ['True', 'False']
  RentalCars_1:
    task: Hire a car
    slots:
      type:
      - Class of the hire car
      - [Compact, Standard, Full-size]
  Hotels_1:
    task: Look for a hotel
    slots:
      star_rating:
      - Stars that the hotel has
      - ['1', '2', '3', '4', '5']
      number_of_rooms:
      - Rooms needed
      - ['1', '2', '3']
  RideSharing_1:
    task: Order a ride
    slots:
      shared_ride:
      - Whether to share the car with strangers
      - ['True', 'False']
      number_of_riders:
      - People to be picked up
      - ['1', '1', '2', '3']
  Travel_1:
    task: Look for a sight to visit
    slots:
      free_entry:
      - Whether getting in is free
      - ['True', 'False']
      category:
      - Kind of sight
      - [Museum, Park, Castle]
  Flights_3:
    task: Look for a flight
    slots:
      flight_class:
      - Cabin to fly in
      - [Economy, Premium Economy, Business]
      passengers:
      - People who will fly
      - ['1', '1', '2', '3']
  Buses_1:
    task: Look for a coach journey
    slots:
      travelers:
      - People who will ride the coach
      - ['1', '1', '2', '3']
  Events_1:
    task: Look for a show
    slots:
      number_of_seats:
      - Tickets wanted for the show
      - ['1', '1', '2', '3']
  Weather_1:
    task: Check the forecast
    slots: {}
  Music_1:
    task: Play a song
    slots:
      playback_device:
      - Where to play it
      - [TV, Kitchen speaker]
small_talk:
- ['What else can you tell me about it? I would like to be sure before we go on.', People speak well of it.]
- ['Is there another one that I could look at, just to compare?', 'There is, but it is much the same.']
- ['Could you send me the details afterwards, so that I have them?', 'Of course, they are on their way.']
- ['Hold on for a moment while I check my diary, please.', Take your time. I will keep it for you.]
- ['And what happens if I need to change it later on?', 'Just tell me, and I will see what can be done.']
