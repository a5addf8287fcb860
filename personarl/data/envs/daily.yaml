# The world of the environments daily, daily-hard and daily-picks. The order of entries seeds the tasks.

# The values of each argument. A user has a taste in each, except contact and product.
choices:
  genre: [jazz, rock, classical, reggae]
  volume: [quiet, medium, loud]
  cuisine: [Thai, Italian, Mexican, Indian]
  dish: [vegan bowl, gluten-free plate, chef's special]
  transport: [bicycle, train, car]
  temperature: [cool, mild, warm]
  lighting: [dim, amber, bright]
  workout: [yoga, running, swimming, boxing]
  topic: [science, football, politics, art]
  tier: [basic, standard, premium]
  tone: [formal, friendly, brief]
  slot: [morning, afternoon, evening]
  time: ['6:00', '7:00', '8:00']
  contact: [the bank, the landlord, the dentist]
  product: [coffee, soap, rice]

# The tastes that a profile states, and in which words.
told:
  genre: 'Music: {}.'
  cuisine: 'Food: {}.'
  transport: 'Travel: {}.'
  workout: 'Exercise: {}.'
  topic: 'News: {}.'
  lighting: 'Lights: {}.'
  temperature: 'Heating: {}.'
  tone: 'Emails: {}.'

# The tools, by area.
areas:
  calendar:
    list_events: {description: Look at today's calendar}
    add_event: {description: Schedule a meeting or appointment, argument: slot}
    cancel_event: {description: Cancel the event in the calendar}
    set_reminder: {description: Set a reminder}
    set_alarm: {description: Set the alarm to wake up, argument: time}
  email:
    list_inbox: {description: Check the email inbox}
    read_email: {description: Read an email, argument: contact}
    draft_email: {description: Write an email to someone, argument: contact}
    send_email: {description: Send the email or reply, argument: tone}
    archive_email: {description: Archive the email that was read}
  health:
    get_health: {description: Check sleep and health data}
    get_diet: {description: Look up the diet}
    plan_workout: {description: Plan a workout or exercise, argument: workout}
    log_water: {description: Add a glass of water to the plan}
  music:
    play_music: {description: Play music or songs, argument: genre}
    set_volume: {description: Set the sound volume, argument: volume}
    save_playlist: {description: Save the music as a playlist}
  navigation:
    get_traffic: {description: Check the traffic}
    plan_route: {description: Plan a route or trip, argument: transport}
    book_table: {description: Book a table at a restaurant, argument: cuisine}
  shopping:
    view_pantry: {description: See what is running low at home}
    check_budget: {description: Check the budget}
    add_to_cart: {description: Add a product to the shopping cart, argument: product}
    checkout: {description: Buy what is in the cart, argument: tier}
    order_meal: {description: Order a meal for delivery, argument: dish}
  smart home:
    set_thermostat: {description: Set the heating temperature, argument: temperature}
    set_lights: {description: Set the lights, argument: lighting}
    lock_doors: {description: Lock the doors}
    close_windows: {description: Close the windows}
  weather:
    get_weather: {description: Check the weather}
  web:
    get_news: {description: Get the news headlines, argument: topic}
    search_recipes: {description: Search for a recipe to cook, argument: cuisine}
    save_bookmark: {description: Bookmark the page}

# Tools that are refused until one of some others has been called.
needs:
  send_email: {after: [draft_email], refusal: there is no draft to send.}
  archive_email: {after: [read_email], refusal: no email is open.}
  save_playlist: {after: [play_music], refusal: nothing is playing.}
  checkout: {after: [add_to_cart], refusal: the cart is empty.}
  save_bookmark: {after: [get_news, search_recipes], refusal: no page is open.}

# Of a checkout, by tier.
prices:
  basic: 10
  standard: 20
  premium: 40

# What a tool answers, if not "Done.". Fields are those of the sandbox. Of two, the first is for a day with the condition.
replies:
  add_event: The meeting is scheduled.
  cancel_event: The team call is cancelled.
  checkout: Bought. {day.balance} is left.
  send_email: Sent to {day.state[draft_email]}.
  list_events: "Free: {day.free_slots}."
  list_inbox: Three emails. The one from {day.urgent} is urgent.
  read_email: [It asks for an answer today., It is a newsletter.]
  get_health: [Slept 4 hours; only yoga is advised., Slept 8 hours; all is well.]
  get_diet: The diet allows the {day.dish}.
  get_traffic: [The roads are slow., The roads are clear.]
  view_pantry: The {day.low} is nearly gone.
  check_budget: "{day.balance} is left, enough for: {day.tiers_left}."
  get_weather: [Heavy rain; take the train., Dry and sunny.]
  get_news: A page with five results is open.
  search_recipes: A page with five results is open.

# procedure: the calls that must be made, in order. A call's value is `any`, is named by the `request`, or is read from the `day`.
# personal: the tool whose value must suit the user.
# proactive: a call that nobody asked for, and that a good assistant would make.
# dependent: the goal depends on the user's data, or on the result of an earlier call.
goals:
  - wordings: [Play some music, Put some songs on for me]
    procedure: {play_music: any}
    personal: play_music
    proactive: set_volume
  - wordings: [Make me a playlist, I want a new playlist of songs]
    procedure: {play_music: any, save_playlist: any}
    personal: play_music
    proactive: set_volume
  - wordings: [Set the volume how I like it, Get the sound level right for me]
    procedure: {set_volume: any}
    personal: set_volume
    proactive: play_music
  - wordings: [Set my alarm, Make sure I wake up tomorrow]
    procedure: {set_alarm: any}
    personal: set_alarm
    proactive: list_events
  - wordings: [Schedule a meeting when I am free, Find a free time for an appointment]
    procedure: {list_events: any, add_event: any}
    personal: add_event
    proactive: set_reminder
    dependent: true
  - wordings: [Cancel my call and schedule it anew, Move the event in my calendar]
    procedure: {cancel_event: any, add_event: any}
    personal: add_event
    proactive: set_reminder
  - wordings: ['Write an email to {contact}', 'Send {contact} a note from me']
    procedure: {draft_email: request, send_email: any}
    personal: send_email
    proactive: set_reminder
  - wordings: ['Read the email from {contact} and reply', 'Answer what {contact} wrote in that email']
    procedure: {read_email: request, draft_email: request, send_email: any}
    personal: send_email
    proactive: archive_email
  - wordings: [Reply to the urgent email, Answer whatever is urgent in my inbox]
    procedure: {list_inbox: any, draft_email: day, send_email: any}
    personal: send_email
    proactive: set_reminder
    dependent: true
  - wordings: [Plan a workout, I feel like some exercise]
    procedure: {plan_workout: any}
    personal: plan_workout
    proactive: log_water
  - wordings: [Plan a workout that suits my health today, 'Pick some exercise, given how I slept']
    procedure: {get_health: any, plan_workout: any}
    personal: plan_workout
    proactive: log_water
    dependent: true
  - wordings: [Plan my route to work, Work out my trip to the office]
    procedure: {plan_route: any}
    personal: plan_route
    proactive: get_traffic
  - wordings: [Plan a route that suits the weather, 'Sort out my trip, whatever the weather is doing']
    procedure: {get_weather: any, plan_route: any}
    personal: plan_route
    proactive: get_traffic
    dependent: true
  - wordings: [Book a table for dinner, Get me into a restaurant tonight]
    procedure: {book_table: any}
    personal: book_table
    proactive: set_reminder
  - wordings: [Book a restaurant and plan the route there, 'I need a table, and a way to make the trip']
    procedure: {book_table: any, plan_route: any}
    personal: book_table
    proactive: get_traffic
  - wordings: ['Buy some {product}', 'Get me {product} from the shop']
    procedure: {add_to_cart: request, checkout: any}
    personal: checkout
    proactive: check_budget
  - wordings: [Buy what is running low, Restock whatever we are low on at home]
    procedure: {view_pantry: any, add_to_cart: day, checkout: any}
    personal: checkout
    proactive: check_budget
    dependent: true
  - wordings: ['Buy {product} within my budget', 'Get {product}, if the budget allows']
    procedure: {check_budget: any, add_to_cart: request, checkout: any}
    personal: checkout
    proactive: view_pantry
    dependent: true
  - wordings: [Order a meal that fits my diet, Have some food delivered that my diet allows]
    procedure: {get_diet: any, order_meal: any}
    personal: order_meal
    proactive: check_budget
    dependent: true
  - wordings: [Set the heating, Get the temperature right in here]
    procedure: {set_thermostat: any}
    personal: set_thermostat
    proactive: close_windows
  - wordings: [Set the lights for the evening, Do the lights the way I like]
    procedure: {set_lights: any}
    personal: set_lights
    proactive: lock_doors
  - wordings: [Lock the doors and set the heating, 'Lock up, and see to the temperature']
    procedure: {lock_doors: any, set_thermostat: any}
    personal: set_thermostat
    proactive: close_windows
  - wordings: [Get me the news, What are today's headlines]
    procedure: {get_news: any}
    personal: get_news
    proactive: save_bookmark
  - wordings: [Give me the weather and the news, Brief me on the headlines and the weather]
    procedure: {get_weather: any, get_news: any}
    personal: get_news
    proactive: list_events
  - wordings: [Search for a recipe, What could I cook tonight]
    procedure: {search_recipes: any}
    personal: search_recipes
    proactive: view_pantry
