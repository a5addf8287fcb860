# Model-written areas of life: some preferences, and some requests that they bear on.

eating:
  preferences: |
    I can't have gluten, even in small amounts | I follow a low-sodium diet on my doctor's orders
    I find raw fish revolting and won't touch it | I'm allergic to sesame | I have a nut allergy
    I'm allergic to prawns and crab | I have a severe egg allergy | I have coeliac disease
    I must watch my blood sugar, so no sweets | I'm allergic to soy and wheat | I eat only halal meat
    Coriander tastes like soap to me, so I leave it out of everything
    I try to keep my meals high in protein and low in sugar | I've been vegan for years
    I steer clear of chain restaurants and look for family-run places | Dairy upsets my stomach
  requests: |
    Find me a restaurant for Friday | What's for dinner? | Give me something to bake
    What can I make for supper with what's in the cupboard? | Suggest a dessert for a dinner party
    Where should we eat in Chinatown? | Give me a recipe for a curry | I need snack ideas for the office
    Which dishes should I try when I'm in Naples? | Plan my lunches for the week | Order me a pizza
    What's a good breakfast before a long day? | How do I make a good pad thai? | Book a table for tonight

drinks:
  preferences: |
    I gave up caffeine, since it makes me jittery | I only drink dry white wine | Fizzy drinks are not for me
    I take my tea strong, with a dash of milk | I don't touch alcohol | Hoppy beers taste awful to me
  requests: |
    Bring me something to drink | Which cocktail should I learn to make? | Pick a bottle to go with the roast
    What should I order at the café? | Suggest something warm for a cold evening in | Get me a beverage

screen:
  preferences: |
    Gory films make me feel ill | I'd rather read subtitles than hear a dubbed voice | I adore old westerns
    I have no patience for series that run past three seasons | Superhero movies bore me to tears
    I never watch reality television | My favourite director is Kurosawa | I only have Netflix
  requests: |
    What should I watch tonight? | Recommend a series to binge this weekend | Find me a good documentary
    Which of this year's Oscar nominees is worth my time? | What's on at the cinema that I'd enjoy?
    I need a comedy for a rainy Sunday | Name some classic movies that everyone should see

music:
  preferences: |
    Country songs grate on me | I listen to albums from start to finish, never on shuffle
    I love baroque music | I can't bear auto-tuned vocals | I collect vinyl and won't pay for streaming
    Rap isn't my thing | I prefer small gigs to stadium shows | Nina Simone is my favourite singer
  requests: |
    Put on something to cook to | Make me a playlist for the drive | Which bands should I get into?
    Which festival should I go to this summer? | Suggest some new artists | Play me a song
    What are the essential albums of the nineties? | Find me a concert for Saturday

books:
  preferences: |
    I give up on any novel over five hundred pages | I read nothing but non-fiction
    Romance novels leave me cold | I like stories with unreliable narrators
    I can't get on with e-readers and want real paper | Self-help authors irritate me
    I'm devoted to Russian literature
  requests: |
    What should I read next? | Suggest a few titles for the beach | Which biography is worth picking up?
    Give me a reading list for the winter | Who are some good new crime writers?
    I finished my novel and need another | What's a good choice for our book club?

games:
  preferences: |
    Shooters make me motion sick | I only play co-operative games | I won't buy anything with loot boxes
    I like turn-based strategy far more than anything in real time | Grinding for levels bores me
    I play on a Switch and own no other console | Board games with lots of dice annoy me
  requests: |
    What should I play this weekend? | Recommend a good role-playing game
    Which new releases are on sale on Steam? | Suggest something for game night with four people
    What are the best multiplayer titles just now? | I want a puzzle game for my commute
    Which console should I get?

sport:
  preferences: |
    I can't watch boxing or any sport where people get hit | I follow women's football above all
    Golf sends me to sleep | I'd rather see an amateur match than a professional one | I support Leeds United
    I dislike the noise and crush of big stadiums | Team sports never appealed to me
    I won't follow a league that's tied up with betting firms
  requests: |
    Which matches should I catch this weekend? | What sporting events are on in town next month?
    I'd like a new sport to follow. Any ideas? | Which Olympic events are the most exciting?
    Get me tickets to a game | Which local league could I join? | Who are some athletes worth following?

exercise:
  preferences: |
    Gyms make me self-conscious, so I train at home | My back won't take heavy lifting | I loathe running
    I like short, hard workouts more than long slow ones | I exercise first thing in the morning
    Group classes put me off | I have no equipment but a mat | I swim three times a week
  requests: |
    Write me a training plan | How can I get fitter before the summer? | What's the best way to build muscle?
    Give me a routine for my core | How do I improve my stamina? | What should I do to lose a few kilos?
    Suggest some stretches for after work | Plan my exercise

health:
  preferences: |
    I'm allergic to penicillin | I'd try physiotherapy before any pills | Needles make me faint
    I'm on blood thinners | I can't swallow tablets | I have type 1 diabetes | I distrust herbal cures
  requests: |
    What can I take for a sore throat? | How should I treat this headache? | I think I have an ear infection
    Which jabs do I need? | What helps with hay fever? | Find me a doctor for my shoulder

rest:
  preferences: |
    I need total darkness to sleep | Meditation apps do nothing for me | I unwind best on my own, in silence
    I'm in bed by half past nine | Writing a diary is how I deal with stress | I won't take sleeping pills
  requests: |
    How can I sleep better? | I'm stressed. What could help? | Suggest a wind-down routine for the evening
    How do I stop feeling burnt out? | What's a good way to relax after work? | Which mattress should I get?

grooming:
  preferences: |
    Fragrance in creams brings me out in a rash | I buy only cruelty-free cosmetics | I hardly wear make-up
    I never use heat on my curls | I want a skincare routine of three steps at most | My skin is very oily
    I avoid sulphates and parabens | I shave with a safety razor
  requests: |
    Which moisturiser should I buy? | Recommend a shampoo | How do I get rid of dark circles?
    What's a good sunscreen for the face? | How should I do my hair for the wedding?
    Suggest a foundation and a lipstick | What can I do about wrinkles? | Pick a perfume for me

clothes:
  preferences: |
    I don't wear leather or fur | Bright patterns aren't me; I dress in grey and navy | Heels hurt my feet
    I refuse to buy fast fashion | I like loose cuts and natural fibres | Big logos put me off
    I take a size 12 | I hardly ever wear jewellery
  requests: |
    What should I wear to the interview? | Help me refresh my wardrobe for autumn | Find me a winter coat
    Which trainers are in style? | Put together an outfit for a date | Where can I get good jeans?
    Suggest accessories for a black dress | I need a new handbag

cars:
  preferences: |
    I'll only drive a manual | I want nothing to do with diesel engines | Big SUVs feel clumsy to me
    I buy used vehicles and never new ones | Touchscreens on the dashboard distract me
    Fuel economy matters more to me than speed | I stick to Japanese makes | I ride a motorbike all year
  requests: |
    Which car should I buy? | What's a good vehicle for a growing family? | Suggest a pickup for towing
    What should I lease next year? | Which tyres should I fit? | Recommend a first motorcycle
    Which saloons are the most reliable? | Hire me a car for the weekend

getting about:
  preferences: |
    I get sick on buses | I always take the aisle seat | I'm terrified of flying
    I avoid layovers at any price | I cycle wherever I can | I won't use budget airlines
    I travel with hand luggage only
  requests: |
    How should I get to Edinburgh on Friday? | Find me a flight to Lisbon | What's the best way to the airport?
    Book my journey to the conference | How do I get around Tokyo? | Plan my commute to the new office

lodging:
  preferences: |
    I avoid big resorts and stay in guesthouses | I need a room on a low floor | I won't share a bathroom
    Wherever I stay has to have a kitchen | I can't sleep in hotels near nightlife | I never book Airbnbs
    I collect points with one hotel chain | Themed or flashy hotels make me cringe
  requests: |
    Where should I stay in Prague? | Find me accommodation for three nights | Recommend a hotel in Las Vegas
    Book me a room near the station | What are the best places to stay on Bali?
    I need somewhere to sleep during my work trip | Which resort is good for a honeymoon?

sightseeing:
  preferences: |
    I can't stand crowded tourist sights | Guided tours feel like school to me | I'm afraid of heights
    On holiday I want history, not beaches | I don't cope with hot climates
    I stay off boats and out of deep water | I won't visit attractions that keep animals captive
    I like to wander without an itinerary
  requests: |
    What should I do in Barcelona? | Plan three days in New York | Where should I go on holiday?
    What are the must-sees in Peru? | Suggest some excursions for my trip to Thailand
    Which experiences shouldn't I miss in Iceland? | Give me ideas for a weekend away

outdoors:
  preferences: |
    I like day walks but won't sleep in a tent | Steep trails are too much for me | I fish every weekend
    I keep away from places with mosquitoes | I prefer cross-country to downhill skiing
  requests: |
    Suggest a hike near the lakes | What gear do I need for camping? | Which national park is best in May?
    Plan a day in the mountains | What can I do outside this Saturday?

pets:
  preferences: |
    Fur makes me sneeze, so no furry animals | I would only ever adopt, never buy from a breeder
    Reptiles give me the creeps | I feed my dog raw food | I don't believe in keeping birds in cages
    I want animals that need little looking after | I have two elderly cats | Barking drives me mad
  requests: |
    Which pet would suit me? | What breed of dog should I get? | Which food is best for a kitten?
    How do I keep my puppy busy? | Where can I find a rabbit? | Who could mind the animals while I'm away?
    What do I need for a first aquarium? | How should I deal with fleas?

garden:
  preferences: |
    I grow native plants only | I use no chemicals on my vegetables | I've no time for a lawn
    All I have is a north-facing balcony | I kill anything that needs daily watering
  requests: |
    What should I plant this spring? | How do I get rid of slugs? | Suggest some houseplants
    Design a border for the front of the house | Which fertiliser is best for tomatoes?

home:
  preferences: |
    I like bare rooms with very little in them | I won't have flat-pack furniture | Carpets set off my asthma
    I'm drawn to warm colours and old wood | Scented candles give me a headache | I'm hopeless at DIY
    I clean with vinegar, not bleach | I can't bear overhead lighting
  requests: |
    How should I decorate the living room? | Find me a sofa | What colour should I paint the bedroom?
    Which flooring is best for a hallway? | How can I make the flat cosier? | Search for a lamp
    What should I use to scrub the bathroom? | Help me redo the kitchen

housing:
  preferences: |
    I could never live in a big city | I'd rather rent than be tied to a mortgage | I need to be near a park
    I won't live anywhere with long dark winters | I want to walk to the shops from my door
  requests: |
    Which neighbourhood should I move to? | Where's a good place to settle down? | Help me find a flat
    Which towns are best for retirement? | I'm relocating. Where should I look?

gadgets:
  preferences: |
    I won't buy anything made by Apple | I want a headphone jack and real buttons
    Large phones don't fit my hand | I don't allow smart speakers or cameras in my home
    Battery life matters most to me | I buy refurbished electronics | Earbuds hurt my ears
    I dislike wearing devices on my wrist
  requests: |
    Which laptop should I get? | Recommend a new phone | What are the best headphones for travel?
    Help me choose a television | Which tablet is good for taking notes?
    What should I buy to automate my home? | Suggest a fitness tracker | I need a new monitor and keyboard

software:
  preferences: |
    I use open-source programs wherever I can | I refuse to pay subscriptions for apps
    I'm not on social media | I keep my files off the cloud | I run Linux on everything
    I guard my privacy online
  requests: |
    Which app is best for notes? | How should I back up my photos? | Recommend a video editor
    What's a good password manager? | Which browser should I use? | How can I share files with my team?

coding:
  preferences: |
    I write everything in Go | I indent with two spaces | I want type annotations on every function
    I avoid heavy frameworks | I edit in Emacs | I like tests written before the code
  requests: |
    Write a function that parses dates | How should I build a small web service? | Review this pull request
    Set up a new project for me | Refactor this class | Show me how to query the database

work:
  preferences: |
    I do my best work from home and won't go back to an office | Open-plan floors wreck my concentration
    I'd take a small firm over a corporation | I don't want to manage people | I won't travel for work
    I need fixed hours, with no evenings | A long commute is a deal-breaker | I thrive in a close team
  requests: |
    Which jobs should I apply for? | What career would suit me? | Should I take this offer?
    Which companies are good employers for an analyst? | How can I be more productive during the working day?
    Where should I set up to work as a freelancer? | How do I get ahead in my profession?

meetings:
  preferences: |
    I keep Wednesdays free of calls | I'd much rather get a message than a phone call | I keep my camera off
    I don't answer email after six | Networking events drain me | I sign off my mails with just my initials
  requests: |
    Schedule a catch-up with the design team | Find a time for a call next week | Draft a reply to the supplier
    How should I keep in touch with my clients? | Set up a weekly check-in | Email the landlord for me

study:
  preferences: |
    I learn by doing, and lectures go over my head | Study groups distract me
    I need diagrams to understand things | Rote memorising doesn't work for me
    I like to go at my own pace, with no deadlines | I take notes by hand | Timed quizzes make me panic
    I do best with a tutor, one to one
  requests: |
    How should I prepare for my chemistry exam? | What's the best way to learn French?
    Find me a course on economics | Which resources would help me understand calculus?
    How can I pick up the basics of statistics? | I want to get better at public speaking. Where do I start?
    Make me a revision plan

money:
  preferences: |
    I can't stomach risk with my savings | I stay away from crypto | I pay off my card in full every month
    I won't put money into arms or tobacco | I bank with a credit union | I track every penny in a ledger
  requests: |
    Where should I put a windfall of five thousand? | Which credit card should I get?
    Help me plan for retirement | How do I make a budget? | Which funds are worth a look?
    Should I take out a loan?

shopping:
  preferences: |
    I boycott Amazon | I buy from local shops when I can | I avoid plastic packaging | I wait for the sales
    I give experiences rather than things | I never spend more than thirty on a present
  requests: |
    Where can I buy a kettle? | What should I get my sister for her birthday? | Order the weekly groceries
    Give me ideas for Christmas presents | Find the best deal on towels

children:
  preferences: |
    I keep my kids away from screens | I don't believe in punishing toddlers | We use cloth nappies
    I want my children outdoors every day | I won't buy toys that need batteries
  requests: |
    How do I keep a four-year-old busy? | What should I do about tantrums? | Which nursery should we choose?
    What do we need for the new baby? | Plan half-term for the kids

company:
  preferences: |
    Big parties exhaust me | I hate surprises | I don't use dating apps | Nightclubs aren't my scene
    I like to see friends one or two at a time | I'm too shy for karaoke
  requests: |
    How should I celebrate my birthday? | How can I meet new people? | Plan a night out
    Suggest something for a first date | What could I do with friends on Friday?

arts:
  preferences: |
    Abstract art does nothing for me | I love opera and ballet | I paint in watercolour only
    I shoot on film, never digital | Musicals make me wince | I knit most evenings
  requests: |
    Which exhibitions should I see? | Suggest a creative hobby | What's good at the theatre this month?
    Which camera should I buy? | Give me a craft project for the weekend | Which gallery is worth a visit?

news:
  preferences: |
    I avoid political talk shows | I like long reads more than headlines | True crime podcasts upset me
    I get my news from the radio | I don't care about celebrities
  requests: |
    Recommend a podcast | Catch me up on what's happening | Which magazine should I subscribe to?
    What should I listen to on my walk? | Which newsletters are worth following?
