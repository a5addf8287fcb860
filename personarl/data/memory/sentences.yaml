# Model-written and model-labelled sentences. A bar or a line break ends one, and {name} is in slots.yaml.

# Worth a note
keep: |
  I love spicy food | I hate cilantro | I prefer trains to planes | My favourite colour is green
  I can't stand loud bars | I don't like long meetings | I'm not a fan of sequels
  I enjoy hiking at weekends | I'm lactose intolerant | I don't eat shellfish | I keep kosher
  I'm pescatarian | I never drink soda | I always sit at the back | I usually cycle to work
  I go to bed at ten | I swim every Tuesday | I no longer use Facebook | I've switched to decaf
  I quit smoking | These days I read on a Kindle | I've gone off sushi
  I used to like pop, but now it's folk | Actually, I'd rather have it black from now on
  Always cite your references | Never use jargon | Don't use exclamation marks | Stop apologising so much
  Use plain language | Use ISO dates | Use camelCase | Write in the active voice | Be direct | Be polite
  Keep explanations simple | Make your replies detailed | Avoid slang | Skip the introductions
  No small talk | Add type hints | Include examples | Show your working | Put the summary first
  Use single quotes | Reply in Italian | Address me as Doctor | Refer to me as she
  From now on, give weights in grams | Please don't suggest red meat | No spoilers, ever
  Only recommend free software | Use semicolons again | My shell is zsh | My phone is an Android
  I code in Rust | I use Linux | My shoe size is 42 | My budget for lunch is ten euros | I live in Lisbon
  I work night shifts | I'm left-handed | I have asthma | I need step-free access
  Bright screens give me headaches | Jazz is my thing | Mornings are best for me | Olives are disgusting
  Nothing beats a good thriller | Cheap is fine, I don't care about brands | No, I wanted the orange juice
  I'd like the top drawer for that | I dislike the glass lid | I like maps
  For the handle, I like steel best | I changed my mind: I want the blue one now | Short sentences, please
  Add a summary to every report | Add alt text to images | Sort lists alphabetically
  Mute alerts at night | Round numbers to two places | Spiders terrify me | I've taken up climbing
  I now live in Oslo | I would rather have the small towel | My taste has changed
  I would prefer the one with the oak lid | 我改用安卓手机了 | 请用列表 | Maintenant je bois du jus
  Ich trinke jetzt lieber Wasser | Я не пью молоко | I'd like you to ask before deleting files
  It's important to me that clothes are second-hand | 我喜欢吃甜的 | 我不喝酒 | 以后请用英文回复
  不要用缩写 | 请多举例子 | 我每天早上跑步 | 解释要详细一点 | Prefiero el pescado | No me gusta madrugar
  Usa siempre un tono cercano | Ich mag keine Pilze | Schreib bitte immer kurz | Je déteste le bruit
  N'utilise pas d'anglicismes | 甘いものが苦手です | I only buy fair-trade cocoa
  I tend to skip breakfast | I can't bear perfume | I'm keen on gardening | I'm a night owl
  I take the stairs whenever I can | I sleep on a firm mattress | I wear glasses | I ride a motorbike
  I rent, I don't own | I'm teetotal | I study in the evenings | I've stopped buying newspapers
  I now take the tram | I don't watch sport | I stay in hostels | Museums bore me | Camping isn't for me
  Ads annoy me | Long emails tire me | Sandals are all I wear | Window fans are fine by me
  Keep the heating low overnight | Lock the doors every night | Always round up
  Leave out the disclaimers | Prefer short functions | Write dates day first | Give distances in yards
  Put code in one block | Sign off with my first name | Ask before you buy anything
  Book trains in the quiet coach by default | Send invoices on the first of each month
  Treat me as a beginner | Go easy on the salt | Don't bother me during lunch | Feel free to swear
  You can drop the formalities | Stick to the facts | Quote file names in backticks
  My doctor says I must avoid salt | My usual order is a flat white | My time zone is Pacific
  My limit for shoes is 80 | 我不喜欢排队 | 我习惯晚睡 | 我只用现金 | Siempre pago con tarjeta
  Odio las aceitunas | Ich wohne in Wien | Nenn mich bitte Alex | Je ne mange jamais de poisson
  Réponds toujours brièvement | Adoro cozinhar | 敬語は使わないでください | Мне не нравится шум
  i like to go fishing on the weekends | my favorite color is purple | i love my two cats
  i am a huge fan of the beatles | i hate doing laundry | i really enjoy baking bread | i drive a pickup truck
  i work as a nurse | i am a vegan | i listen to metal all day | i do not like the cold
  i love to read mystery novels | i play guitar in my spare time | i'm more of a dog person
  i go to church every sunday | i collect comic books | pizza is my favorite food | i have a dog and two rabbits
  i work at a library | i study biology at college | i am a truck driver | i own a small farm
  i grew up speaking spanish | i live with my parents | i volunteer at a shelter | i have a black belt in judo
  i never learned to swim
  i jog every morning before work | winter is my favorite season | i am afraid of the dark
  Um, I really like, uh, science fiction movies | I'm not really into, you know, the scary stuff
  I guess I tend to go for dramas mostly | I didn't care for Titanic at all | I loved The Matrix
  Documentaries are probably what I watch the most | Anything with Tom Hanks in it is good by me
  Honestly I could eat ramen every single day | Give me a quiet pub over a club any day
  You couldn't pay me to go on a cruise | Mushrooms and I don't get along | I'm a sucker for period dramas
  Never been one for sweets | Big fan of the outdoors here | Not a morning person | Can't do spicy, sorry
  Love a good crossword | Hate olives with a passion | Coffee keeps me going, I have three cups a day
  Tennis has always been my game | Crowds really aren't for me | Loud chewing drives me up the wall
  I'm obsessed with K-pop | I live for road trips | I have a soft spot for old maps | I swear by cold showers
  I steer clear of gossip sites | I wouldn't be seen dead in sandals | I'm partial to a good stout
  I could do without small talk | I've always preferred the window seat | I lean towards minimalist design
  I find open-world games overwhelming and stick to linear ones | I make a point of shopping locally
  I have a strong dislike of cluttered slides | I am firmly against animal testing | I value punctuality a lot
  It matters to me that my coffee is fair trade | I feel most comfortable in small groups
  I'm only interested in roles that are fully remote | I am not interested in luxury brands
  I get bored by slow-paced stories | I get anxious in lifts | Horror gives me nightmares
  We always go camping in August | We don't eat out much | We both love Korean food
  We're a vegetarian household | My wife and I are keen birdwatchers | I cook for my brother every Sunday
  I like watching cartoons with my son | I'm a beginner in the kitchen | I'm an experienced programmer
  I'm fluent in Portuguese | I'm retired | I have three kids | I live alone in a small flat | I'm a teacher
  I'm trying to eat less sugar | I'm training for a marathon | I want to read more poetry
  My goal is ten thousand steps a day | I'm saving for a house, so I keep things cheap
  I only have a microwave to cook with | My go-to lunch is a falafel wrap | My comfort show is Frasier
  My least favourite chore is ironing | The thing I care about most in a hotel is the bed
  What I really enjoy is a long walk | For me it has to be Pepsi | For work trips I stay near the station
  On Fridays I don't eat meat | When I travel, I like to rent a bike | If it's raining, I take the tram
  In summer, I sleep with the window open | I like coffee, but only before noon | I eat fish, just not shellfish
  I'd pick cats over dogs | I take milk, not cream | I like salt and vinegar crisps
  I enjoy hiking, climbing and kayaking | I don't like peppers, onions or garlic
  I love Thai, Indian and Mexican food | I like rock and roll | I like thrillers because they keep me guessing
  I avoid motorways, as they make me nervous | I used to love sushi, but I don't any more
  I used to hate olives, but now I can't get enough of them | I was a big gamer once, but not these days
  I liked skiing for years, and then I lost interest | I eat eggs again | I've started eating meat again
  I'm back on coffee | I'm over true crime | I'm not vegetarian any more | I'm no longer allergic to eggs
  I outgrew my milk allergy | Jazz has grown on me | I've had enough of reality shows | I've moved to Berlin
  I switched to Android last month | Remember that I like my steak rare | Keep in mind that I don't drive
  Just so you know, I hate phone calls | FYI I go by Alex | Note that I prefer Celsius
  For future reference, I take a size 9 | Don't forget that I hate cinnamon | Never forget that I work nights
  Call me Jo | My pronouns are they and them | Please always answer in bullet points | Stop using so many emojis
  Could you keep your answers shorter in future? | Can you always give me the metric amounts?
  Going forward, skip the summaries | Don't ever recommend horror to me
  Whenever you write code, add docstrings | By default, book economy | Be concise | Make it brief, always
  Use yards | Use grams now | Use spaces again | Use British English | Cite your evidence | Add examples
  Never add footnotes | Keep it simple | Keep things short | No jargon | Tabs, not spaces
  Talk to me like a friend | I prefer tabs | I like emoji | I love jazz | I hate rain | I like tea
  I adore figs | I dislike gin | I love dogs | Me encanta el chocolate | No como carne
  Prefiero los hoteles pequeños | Soy vegetariana | Me gusta leer por la noche | Ich liebe Krimis
  Ich esse kein Fleisch | Ich fahre lieber mit dem Zug | Ich hasse Lärm | Antworte immer knapp
  J'adore le fromage | Je préfère le thé | Je n'aime pas les films d'horreur | Je suis végétarien
  Adoro viajar de comboio | Não gosto de café | Mi piace il jazz | Non mangio pesce | Ik hou van fietsen
  Я люблю классическую музыку | Я не ем мясо | 我喜欢爬山 | 我不吃辣 | 我最喜欢的颜色是蓝色 | 我讨厌下雨天
  回答要简洁 | 回复请用中文 | 文章不要用表情 | 总结请用要点 | 代码要加类型 | 我现在改喝茶了 | 犬が好きです
  肉は食べません | 저는 매운 음식을 좋아해요 | أحب القهوة | मुझे चाय पसंद है

# Not worth a note
drop: |
  Hello | Good morning! | Hi, how are you? | Thanks a lot | Thank you, that's right
  Perfect, that's the one | OK | Yes | No | Sure, go ahead | Got it | Hmm, let me think | Goodbye
  See you later | lol | Sorry, my mistake | That was helpful | Great job | That's wrong
  I don't understand | I'm not sure | Never mind | One moment please | I love it, thanks!
  I see what you mean | I'll be right back | I agree | Try again | What's the capital of Peru?
  How do I boil an egg? | Which laptop should I buy? | Do you like music? | Is coffee bad for you?
  Why is my code slow? | Can you explain recursion? | What did I say earlier?
  Where is the nearest pharmacy | how many ounces in a pound | Could you check this paragraph?
  Translate this into Dutch | Write a poem about rain | Summarise this article
  Set a timer for ten minutes | Book a taxi to the airport | Send the report to my manager
  Fix the bug on line 12 | Tell me a joke | Find a recipe for tonight | Bring me a glass of water
  Order two pizzas | Play the next song | Open the file | Remind me to call the bank tomorrow
  Show me flights to Rome | Delete that last sentence | Help me plan a party | I need a taxi right now
  I want to know the score | I'm looking for my keys | Add eggs to the shopping list | It's raining today
  The train was late | Water boils at 100 degrees | The meeting starts at three
  Python was released in 1991 | The build failed again | Paris is in France | The shop is closed on Monday
  Tea is grown in India | Prices went up this year | The printer is out of paper | This page won't load
  I just got home | I had a sandwich for lunch | I'm tired today | I missed the bus this morning
  I saw a film yesterday | I'm in a meeting | My package arrived | I lost my umbrella | I'm running late
  Many people prefer summer | Children usually like sweets | Bread is made of flour
  I just dropped my pen | Some people hate mushrooms
  你好 | 谢谢 | 好的，明白了 | 现在几点了？
  帮我订一张票 | 今天很冷 | 把这段话翻译一下 | 我刚到家 | Buenos días | ¿Dónde está la estación?
  Escribe un correo a mi jefe | Danke schön | Wie spät ist es? | Der Bus kommt gleich | Merci beaucoup
  Quel temps fait-il ? | ありがとう | 駅はどこですか | Look up the opening hours
  Check the weather for Friday | Cancel my three o'clock | Call a plumber | Print the tickets
  Pay the gas bill | Pause the video | Restart the server | Rename this variable
  Compare these two offers | Draft a reply to the landlord | Sketch a floor plan | Work out the total
  Name three rivers | Read me the last message | Turn on the kitchen light | Rewrite this sentence
  Define entropy | Honey comes from bees | Owls hunt at night | Spinach contains iron
  The Nile is a long river | Steel is an alloy | Bananas are yellow | The lift is out of order
  The wifi just dropped | The road is closed ahead | The concert was cancelled | The soup has gone cold
  The film starts at seven | Shares rose this morning | There is a queue outside | There was a power cut
  My laptop just froze | My train leaves in ten minutes | My parcel hasn't arrived
  We ran out of coffee filters | We just landed | We're nearly there | I just woke up
  I cut my finger earlier | I arrived a minute ago | I'll call you later | I finished the report
  I forgot my password | I'll be there soon | I paid yesterday | I'm waiting at the gate
  Tourists love this square
  Older drivers prefer manuals | Cheers | Oh dear | No worries | Fair enough | Hang on | That's it
  Nice one | Take care | Sleep well | Whoops | Enjoy your day | Right, makes sense | 会议推迟了
  查一下我的快递 | 再见 | Gracias por todo | La tienda ya cerró | Gute Nacht | Ruf ein Taxi
  Résume cet article | Le bus est en retard | 電車が遅れています | Спасибо большое | Где метро? | Bom dia
  Que horas são?
  wake me up at half past five | turn the lights off in the hall | put on the news | add milk to my list
  play some jazz | play my favourite playlist | i want to hear the new album by adele
  i'd like to listen to the radio | find a vegan restaurant near me | i need a table for four at eight
  i want a large latte with oat milk | I'd like to order two burgers and a cola
  I would like to book a room for Tuesday | I need a cheap flight to Rome
  I'm looking for a hotel in the centre with free parking | I want to fly from Boston to Denver on Monday
  Get me a cheap ticket to Madrid | Set a reminder for noon | Cancel my alarm | Rate this book four stars
  I lost my card | I was charged twice for one payment | My transfer hasn't gone through
  I can't log in to my account | I don't recognise this payment | I need to change my PIN | I want a refund
  My card doesn't work abroad | I haven't received my order yet | I'd like to close my account
  I think someone stole my phone | I ordered the wrong size | The app keeps crashing when I open it
  I'm getting a null pointer error | I have a question about my bill | I have an interview tomorrow
  I need help with my essay | I'm writing a cover letter | I'm trying to install the driver
  I'm planning a trip to Japan | I'm thinking about buying a bike | I was wondering if you could help
  I'd love some suggestions | I'd like to know more about volcanoes | I'm curious how vaccines work
  I have no idea where to start | I want to make a cake for tomorrow
  Write a story about a girl who loves horses | Give me five names for a bakery | List the planets in order
  Explain quantum computing in simple terms | Convert this table to JSON | Make this paragraph more formal
  Classify these animals as wild or tame | Describe the water cycle | Generate a slogan for a gym
  Act as a tour guide | Pretend you are a pirate | Solve for x | Continue | Use this data to draw a chart
  Add a column for the totals | Remove the second paragraph | Keep going | Don't send it yet | Stop the music
  What's your favourite film? | Do you prefer cats or dogs? | What kind of music do you like?
  Have you ever been to Spain? | What do I usually order? | Do you remember what I like?
  What are my allergies? | Are peanuts bad for dogs? | Is this dish gluten free? | Would I like sushi?
  Why do people love football? | Should I go vegan? | hi how are you doing today | i am doing well thanks
  that is so cool | oh wow that sounds fun | nice to meet you | haha me too | i am sorry to hear that
  good for you | i bet that is hard | i just got back from the store | i am just watching tv right now
  i am about to make dinner | lol that is funny | i hope you feel better | I like that idea
  I love that, thank you | I like your answer | That sounds great | Sounds perfect to me | I'll give it a try
  I'll check it out | I haven't seen that one | I've never heard of it | I think that will do
  I appreciate your help | I hate to bother you | I'm afraid I don't follow | I'd love to | I don't mind
  I don't know | No preference | Anything is fine | Whatever you think | Up to you | Surprise me | Not really
  Nothing else, thanks | I think you're right | I doubt that's true | I guess so
  I always forget how this works | I never said that | It was really good | It's a classic | He is so talented
  Her voice is amazing | The plot was clever | They are fun to watch | It makes you think
  That's what I love about it | There's just something about it | I'm so hungry | I'm bored | I feel awful today
  I'm excited for the weekend | I had a rough day at work | I went to the dentist this morning
  We had pasta last night | I spent twelve dollars on lunch | I walked to town today | My meeting got moved
  My flight is delayed | My sister is visiting next week | My friend sent me this link
  My boss wants the report by five | My son has a match on Saturday | My mother called earlier
  Dogs need daily exercise | Vegans don't eat honey | Peanut allergies are common | Italians love coffee
  Everyone likes a bargain | If I were rich I'd buy a yacht | Suppose I hated cheese
  The character says he loves jazz | By the way | Actually | You know | Well | Oh | To be honest
  Speaking of which | Speaking of music | Anyway | Also | Forget it | Forget about it
  Oh, forget it, never mind | Don't forget to buy bread | I forget what it's called | I forgot my keys
  Delete the file | Erase the whiteboard | Remove eggs from the list | Clear my calendar
  Pon una alarma a las siete | Busca un vuelo a Lima | ¿Qué hora es? | Stell den Wecker auf acht
  Wo ist der Bahnhof? | Réserve une table pour deux | Peux-tu m'aider ? | Che tempo fa? | Включи свет
  设一个七点的闹钟 | 帮我查一下天气 | 推荐一部电影 | 这个多少钱？ | 我想订一个房间 | 写一首诗 | 音楽をかけて
  오늘 날씨 어때? | شكرا جزيلا

# Hard rules
constraints: |
  I'm allergic to {allergen} | I have a {allergen} allergy | I am severely allergic to {allergen}
  Allergic to {allergen} | I'm intolerant to {allergen} | I can't have {allergen}, for medical reasons
  I react badly to {allergen} | My doctor has banned {allergen} | I go into anaphylaxis from {allergen}
  I must avoid {allergen} at all costs | I get hives from {allergen} | I carry an EpiPen because of {allergen}
  My {allergen} allergy is serious | I'm coeliac | I have celiac disease | I'm diabetic | I have type 2 diabetes
  I'm lactose intolerant | I keep kosher | I only eat halal | I'm vegan | I'm a vegetarian | I never eat meat
  I don't eat pork, for religious reasons | I'm pregnant | I use a wheelchair | I need step-free access
  I'm deaf | I'm blind and use a screen reader | I have epilepsy, so no flashing lights | I have asthma
  I'm a recovering alcoholic | I take warfarin | I have kidney disease and must limit potassium
  I have a heart condition | I have to eat gluten free | Soy alérgico a los cacahuetes
  Tengo alergia al marisco | Ich bin allergisch gegen Nüsse | Ich habe Zöliakie | Je suis allergique aux œufs
  Sono allergica al glutine | У меня аллергия на орехи | 我对花生过敏 | 我对海鲜过敏 | 我有糖尿病
  卵アレルギーがあります

# A frame > values that exclude each other
rivals: |
  Use {} > miles, kilometres | Use {} > tabs, spaces | Use {} > Celsius, Fahrenheit | Use {} > pounds, kilograms
  Use {} > single quotes, double quotes | Use {} > camelCase, snake_case | I prefer {} > tabs, spaces
  I prefer {} > tea, coffee | I prefer {} > the aisle, the window | I prefer {} > baths, showers
  I prefer {} > trains, planes | I prefer {} > mornings, evenings | Reply in {} > French, German, Spanish, Dutch
  Keep your replies {} > brief, long and detailed | Be {} with me > formal, casual
  Call me {} > Liz, Beth, Doctor Ray, Max | I live in {} > Leeds, Oslo, Chicago, Madrid, Osaka
  I work as {} > a nurse, a chef, an accountant, a driver | My phone is {} > an iPhone, a Pixel, a Samsung
  My shell is {} > bash, zsh, fish | My browser is {} > Firefox, Chrome, Safari
  I drink {} every morning > coffee, tea, juice, cocoa
  I have {} for breakfast > toast, porridge, eggs, yoghurt | I get to work by {} > tram, bike, car, train
  I wake up at {} > five, seven, nine | I go to bed at {} > ten, midnight, two
  I take my tea {} > with milk, with lemon, black | I like my eggs {} > fried, scrambled, poached
  My shoe size is {} > 38, 41, 44 | My budget for dinner is {} > 15 euros, 40 euros, 90 dollars
  I fly {} > economy, business class, first class | I drive {} > a Ford, a Honda, a van
  I bank with {} > Monzo, Barclays, Chase | My laptop runs {} > Windows, macOS, Ubuntu
  Set the heating to {} > 17 degrees, 20 degrees, 23 degrees
  Send my reports as {} > PDF, Word files, plain text | Contact me by {} > email, phone, post
  I do my shopping on {} > Mondays, Thursdays, Sundays | I like my curry {} > mild, very hot
  I'm {} > a vegan, a pescatarian, a meat eater | I'm {} > single, married, divorced
  I'm {} > an early bird, a night owl | I'm {} at cooking > a beginner, an expert
  I like {} hotels best > cheap, luxury | I work {} > days, nights | I only listen to {} > jazz, techno, folk
  I always pay {} > in cash, by card | I am {} years old > 19, 34, 62
  I have {} > no children, one child, four children | I like my music {} > loud, quiet
  I sleep with the window {} > open, shut

# A frame > values that can all hold
companions: |
  I speak {} > French, Polish, Hindi, Spanish | I play {} > the flute, tennis, poker, the drums
  I have {} > a dog, a cat, a garden, two brothers | I collect {} > coins, records, postcards
  I follow {} > rugby, politics, fashion | I can cook {} > risotto, curry, stew
  I study {} > law, art, maths

# A diet > the foods that it rules out
diets: |
  I'm vegetarian > meat, chicken, fish, bacon | I'm vegan > eggs, cheese, meat, honey, dairy
  I don't eat meat > steak, chicken, meat | I'm gluten free > bread, pasta, gluten
  I eat low carb > rice, bread

# The things of each kind
things:
  food: [sushi, pizza, olives, mushrooms, spicy food, cheese, fish, red meat, tofu, chocolate, broccoli, eggs, seafood,
    pasta]
  drink: [tea, coffee, red wine, beer, whisky, orange juice, cola, green tea, espresso, cocoa, cider, lemonade]
  cuisine: [Thai, Italian, Mexican, Indian food, Greek food, Korean, French cooking, Lebanese, Chinese food, Japanese]
  kind of music: [jazz, hip hop, techno, folk, reggae, classical music, punk, the blues, indie rock, gospel, disco,
    heavy metal]
  singer: [Adele, Bob Dylan, Beyoncé, David Bowie, Taylor Swift, Johnny Cash, Björk, Miles Davis, Dolly Parton]
  kind of film: [horror, comedies, westerns, thrillers, anime, documentaries, rom-coms, war films, film noir, musicals]
  film: [Alien, Casablanca, The Godfather, Toy Story, Inception, Amélie, Jaws, The Lord of the Rings, Star Wars]
  actor: [Meryl Streep, Denzel Washington, Tom Cruise, Cate Blanchett, Jackie Chan, Audrey Hepburn, Al Pacino]
  author: [Jane Austen, Stephen King, Tolstoy, Agatha Christie, Toni Morrison, Murakami, Terry Pratchett]
  kind of book: [poetry, memoirs, fantasy novels, crime fiction, history books, comics, satire, books about philosophy]
  sport: [tennis, football, swimming, cycling, golf, yoga, running, basketball, skiing, climbing, cricket]
  hobby: [knitting, chess, gardening, baking, photography, video games, fishing, painting, karaoke, camping, dancing]
  place to visit: [Portugal, Japan, the Alps, big cities, beaches, national parks, Scotland, deserts, New York,
    small islands]
  animal: [cats, dogs, horses, parrots, snakes, rabbits, owls]
  colour: [green, black, pink, navy blue, yellow, purple]
  way to travel: [trains, flying, road trips, cruises, night buses, ferries]
  weather: [snow, hot weather, rain, cold climates, humid places, autumn]
  style of writing: [emoji, bullet points, long explanations, footnotes, tables, puns, formal language]

# Frames for the tagger: single statements, and those that name a person or a subject
tagged:
  whole: |
    {likes} | {dislikes} | {stops_liking} | {starts_liking} | {switches} | {favours} | {errand}
    {when}, {likes} | {dislikes} {when} | I like {x} and {x} | I hate {x}, {x} and {x}
    {likes}, but only {when} | {of_another} | {of_another} | {another_must} | {with_another} | {for_another}
    {forgets} | {searches} | {passes} | {dwells_on} | {x} is brilliant | {likes}, especially {when}
    {x} and {x} are the best | I loved {x}, {x} and {x} | I've tried {x} but not {x} | {likes}, not {x}
    it's the mix of {x} and {x} | {x}, {x}, {x} | {once}, but {since} | {once}, but {since}
    {once} but {since} | {x} is great, and {praise} | {likes}, and {praise}
    {restricts} | {tastes} | {unlearns} | {another_restricts} | {unlearns_all}
    {uses} | {swaps} | {drops} | {life} | {cools} | {turns} | {warms} | {wishes}
    I used to like {y}, but now {likes} | {tried} {x} and {verdict} | {tried} {x}, and I {verdict}
  naming: |
    {forgets} | {forgets} | {unlearns} | {unlearns} | {of_another} | {another_must}
    {another_restricts} | {for_another} | {with_another} | {errand} for <who:{person}>
    book a {ware} for <who:{person}>
    {errand} for myself | <who:{person}> needs a {ware}, order one | {errand} on behalf of <who:{person}>

# Ways to speak of a thing {x}, and perhaps of a second, {y}. A stance is for it, against it, or neither.
ways:
  likes: {stances: [1], weight: 16, frames: "{likes} | {likes} | {uses} | {mentions} | {reaffirms}"}
  dwells_on: {stances: [1], weight: 8, frames: "{dwells_on} | {dwells_on} | {mentions} | {tried} {x} and {enjoyed}"}
  answered: {stances: [1], weight: 2, frames: "What {kind} do you enjoy? {answers} | {asks_about_x} {assents}"}
  favours: {stances: [1], weight: 5, frames: "{favours}"}
  starts_liking: {stances: [1], weight: 9, frames: "{starts_liking} | {warms} | {warms}"}
  both: {stances: [1, 1], weight: 2, frames: "I like {x} and {y} | I'm into both {y} and {x} | {likes}, and {y} too"}
  dislikes: {stances: [-1], weight: 13, frames: "{dislikes} | {dislikes} | {shuns} | {tried} {x} and {endured}"}
  stops_liking: {stances: [-1], weight: 19, frames: "{stops_liking} | {drops} | {drops} | {cools} | {cools}"}
  switches: {stances: [1, -1], weight: 13, frames: "{switches} | {turns} | {turns} | {swaps}"}
  touches: {stances: [0], weight: 9, frames: "{touches} | {touches} | {touches} | {errand} | {task} | {comments}"}
  musing: {stances: [0], weight: 4, frames: "{musing}"}

# Frames for changes, repeats and exceptions. {} is the thing.
changes:
  announced: |
    {} | {} | {} now | {} from now on | actually, {} | {} again | {} these days
  outgrown: |
    I'm not allergic to {} any more | I can eat {} now | I outgrew my allergy to {} | I'm not allergic to {}
    I don't have a {} allergy
  loved: |
    {} | {} | {} pie | {} sauce | vegan {} | {}-free cake | the look of {}
  eats_again: |
    I eat {} again | I've started eating {} | I eat {} now | I'm back to eating {}
  switched: |
    I've switched to {} | use {} again | I prefer {} now | make it {} from now on
  moved: |
    I've moved to {} | I moved to {} last year | we relocated to {} | I'm based in {} now
  avoids: |
    I don't eat {} | I don't like {} | I avoid {} | I never buy {}
