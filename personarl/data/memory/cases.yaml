# Model-written and model-labelled cases, as `stored note > new message`, under the right decision.
# Never tune on held_out. If that becomes necessary, move its cases to tuning, and write new ones.

tuning:
  add: |
    I like cats > I like dogs
    I love Italian food > I love Thai food too
    Use metric units > Use British spelling
    I'm allergic to peanuts > I'm allergic to penicillin
    I drink tea in the morning > I drink wine with dinner
    Keep answers short > Use bullet points for lists
    I prefer window seats > I prefer morning flights
    My editor is vim > My terminal is kitty
    I enjoy science fiction > I enjoy biographies
    I don't eat pork > I don't eat gluten
    Write tests with pytest > Format code with black
    I run on Mondays > I do yoga on Fridays
    Call me Sam > Don't use emoji with me
    I like quiet hotels > I need a hotel with a gym
    I hate horror films > I love documentaries
    I work from home > I take lunch at one
    I listen to podcasts while cooking > I listen to techno at the gym
    Use dark mode > Use a large font
    I'm vegetarian > I love very spicy curries
    I pay by credit card > Send my receipts by email
    I play the piano > I also play chess
    I like my coffee black > I like my toast well done
    No meetings before ten > Keep Fridays free for writing
    I buy organic vegetables > I avoid plastic packaging
    I prefer Python for scripts > I prefer Postgres for databases
    I wear size M > I only wear natural fabrics
    I get seasick on boats > I'm afraid of heights
    Explain things with analogies > Always end with a short quiz
    I support Arsenal > I follow Formula One closely
    I like beach holidays > I travel with my two children
    Keep the bedroom at 18 degrees > Dim the lights after nine
    I read the Guardian > I never watch the TV news
    My budget for hotels is 100 a night > My budget for gifts is 30
    I drive an electric car > Avoid toll roads when you plan my routes
    I dislike mushrooms > I dislike aubergine
    Use tabs for indentation > Limit lines to 100 characters
    I speak German at home > I'm learning Japanese
    I like board games > Crowded places make me anxious
    I take oat milk > No sugar in my drinks, please
    I prefer paper books > I mostly borrow from the library
    Sign my emails with Best regards > Never send emails at weekends
    I love roses > Tulips are lovely as well
    I'm diabetic > I have a bad knee, so no running
    I like modern art > I'm really into birdwatching
    Show prices in euros > Show times in the 24-hour clock
    I shop on Saturdays > I always bring my own bags
    I like red wine > I like dark chocolate
    Give sources for medical claims > Warn me before running destructive commands
    我喜欢吃辣 > 我对海鲜过敏
    回答请用中文 > 代码示例请用Python
    我喜欢爬山 > 我也喜欢游泳
    我习惯早起 > 我出差只坐高铁
    Me gusta el café solo > Soy alérgica a las nueces
    Prefiero hoteles pequeños > Siempre viajo con mi perro
    Ich esse kein Fleisch > Ich fahre am liebsten mit dem Rad
    Antworte immer auf Deutsch > Ich höre gern klassische Musik
    J'adore le fromage > Je préfère voyager en train
    猫が好きです > 毎朝コーヒーを飲みます
    Я не ем сладкое > Я люблю старые фильмы
    Gosto de praia > Não como carne de porco
  duplicate: |
    I like cats > I'm fond of cats
    Keep your answers short > Give me brief replies
    I'm vegetarian > I don't eat meat
    Use metric units > Please stick to the metric system
    I prefer window seats > I like to sit by the window
    I'm allergic to peanuts > I have a peanut allergy
    My editor is vim > I use vim as my editor
    I hate horror films > I can't stand horror movies
    Don't use emoji > No emojis, please
    I drink my coffee black > I take my coffee without milk
    Call me Sam > Please address me as Sam
    I love Italian food > Italian cuisine is a favourite of mine
    Use dark mode > I prefer the dark theme
    No meetings before ten > Don't schedule my meetings earlier than 10
    I work from home > I work remotely, from my house
    I don't drink alcohol > I never have alcoholic drinks
    Use British spelling > Spell words the British way
    I enjoy science fiction > I like sci-fi
    I prefer trains over buses > I'd rather take a train than a bus
    Write tests with pytest > Use pytest for the tests
    I wake up early > I'm an early riser
    I dislike mushrooms > I don't like mushrooms
    Use bullet points > Format your answers as bulleted lists
    I like quiet hotels > I prefer hotels that are peaceful
    I pay by credit card > I use my credit card for payments
    Show prices in euros > Always give prices in EUR
    I'm afraid of heights > Heights scare me
    I take oat milk > i take oat milk.
    Be formal with me > Use a formal tone when you talk to me
    I run every morning > I go for a run each morning
    I prefer paper books > I like printed books better
    I avoid gluten > I eat gluten-free
    I support Arsenal > I'm an Arsenal fan
    Explain things step by step > Walk me through things one step at a time
    I like my steak rare > As I said, I want my steak rare
    Avoid toll roads > Don't route me through roads with tolls
    I love dogs > I adore dogs
    I only fly direct > I only take non-stop flights
    Use tabs for indentation > Indent with tabs
    I like spicy food > I enjoy hot, spicy dishes
    I don't own a car > I have no car
    Never call me, just text > Contact me by text message, not by phone call
    I prefer cheap restaurants > I like inexpensive places to eat
    I listen to jazz > Jazz is what I listen to
    I need wheelchair access > Places must be wheelchair accessible for me
    I hate waiting in lines > I really dislike queueing
    Reply in French > Always answer me in French
    I sleep with the window open > I keep the window open when I sleep
    我喜欢吃辣 > 我爱吃辣的菜
    回答请简短 > 请回答得简洁一些
    I like green tea > 我喜欢绿茶
    我不吃牛肉 > I don't eat beef
    Me gusta el chocolate > Me encanta el chocolate
    No como carne > I don't eat meat
    Ich trinke keinen Kaffee > Kaffee trinke ich nicht
    Ich mag Hunde > Ich habe Hunde gern
    Je préfère le thé > J'aime mieux le thé
    猫が好きです > 私は猫が大好きです
    Я люблю читать > Мне нравится чтение
    Não gosto de frio > Detesto o frio
  supersede: |
    I like cats > I don't like cats any more
    Keep your answers short > Give me long, detailed answers
    I'm vegetarian > I've started eating meat again
    Use metric units > Use imperial units from now on
    I prefer window seats > I prefer aisle seats
    My editor is vim > My editor is VS Code now
    I hate horror films > I love horror films
    Don't use emoji > Feel free to use lots of emoji
    I drink my coffee black > I take my coffee with milk these days
    Call me Sam > Call me Samantha instead
    Use dark mode > Use light mode
    I work from home > I'm back in the office full time
    I don't drink alcohol > I enjoy a beer most evenings
    Use British spelling > Switch to American spelling
    I live in Berlin > I've moved to Madrid
    Write tests with pytest > Write tests with unittest, not pytest
    I wake up at six > I wake up at eight now
    I dislike mushrooms > I've grown to love mushrooms
    Use bullet points > Stop using bullet points
    My favourite colour is blue > My favourite colour is orange
    I pay by credit card > I only pay in cash now
    Show prices in euros > Show prices in dollars
    I take oat milk > I've switched from oat milk to soy
    Be formal with me > Be casual with me
    I run every morning > I gave up running
    I prefer paper books > I prefer e-books to paper ones
    I support Arsenal > I no longer support Arsenal
    I like my steak rare > I like my steak well done
    Avoid toll roads > Toll roads are fine, use them
    My budget for hotels is 100 a night > My budget for hotels is 200 a night
    I like spicy food > I can't handle spicy food
    I drive to work > I sold my car and cycle to work
    Contact me by email > Don't email me, phone me
    Reply in French > Reply in Spanish from now on
    Keep the bedroom at 18 degrees > Keep the bedroom at 21 degrees
    I wear size M > I wear size L now
    I always fly economy > I always fly business class
    Schedule meetings in the morning > Schedule meetings in the afternoon
    I use an iPhone > I changed to a Pixel phone
    Include docstrings in code > Leave docstrings out of the code
    I take two sugars in tea > No sugar in my tea
    I love crowded festivals > Crowded festivals aren't for me any more
    My main language is Java > My main language is Kotlin these days
    I go to the gym on Mondays > I moved my gym day to Thursday
    Send me a daily summary > Send the summary weekly rather than daily
    I prefer baths > Actually I prefer showers
    I smoke > I don't smoke
    I want notifications on > Turn notifications off for good
    我喜欢吃辣 > 我现在不吃辣了
    回答请用中文 > 以后请改用日语回答
    我住在北京 > 我搬到上海了
    I love coffee > 我讨厌咖啡
    Me gusta el café > Ya no me gusta el café
    Prefiero viajar en tren > Ahora prefiero viajar en avión
    Ich esse kein Fleisch > Ich esse jetzt wieder Fleisch
    Bitte sieze mich > Bitte duze mich ab jetzt
    Je préfère le thé > Je préfère le café maintenant
    猫が好きです > 猫は嫌いです
    Я люблю зиму > Я ненавижу зиму
    Gosto de acordar cedo > Não gosto de acordar cedo
  not-a-preference: |
    I like cats > Do cats see in the dark?
    Keep your answers short > Thanks, that helps
    I'm vegetarian > What's a good source of protein?
    Use metric units > Convert 5 miles to kilometres
    I prefer window seats > My flight was delayed by two hours
    My editor is vim > How do I quit vim?
    I hate horror films > What's on at the cinema tonight?
    Don't use emoji > Haha, good one
    I drink my coffee black > The coffee machine is broken
    Call me Sam > Hey there
    Use dark mode > The screen just flickered
    I work from home > I'll be five minutes late
    I don't drink alcohol > Wine is made from grapes
    Use British spelling > Proofread this cover letter
    I live in Berlin > Will it snow tomorrow?
    Write tests with pytest > The third test is failing
    I wake up at six > Good night
    I dislike mushrooms > My brother loves mushrooms
    Use bullet points > Can you say that again?
    My favourite colour is blue > Why is the sky blue?
    I pay by credit card > Check my account balance
    Show prices in euros > The euro fell this week
    I take oat milk > We're out of milk
    Be formal with me > Alright, sounds good
    I run every morning > I stubbed my toe just now
    I prefer paper books > Who wrote Middlemarch?
    I support Arsenal > The match kicks off at eight
    I like my steak rare > Reserve a table for four tonight
    Avoid toll roads > How far is it to the coast?
    I like spicy food > Chillies contain capsaicin
    I drive to work > There was an accident on the motorway
    Contact me by email > Forward that message to the team
    Reply in French > What does "merci" mean?
    I wear size M > Track my order
    I always fly economy > Cancel tomorrow's booking
    I use an iPhone > My battery is at five percent
    I love dogs > Draw a picture of a dog
    I listen to jazz > Turn the volume down a bit
    I enjoy science fiction > Most teenagers prefer short videos
    I avoid gluten > Is there gluten in soy sauce?
    I like board games > Yes, exactly
    I'm afraid of heights > Everest is the highest mountain
    I play the piano > Wait, let me check
    I like quiet hotels > I checked in an hour ago
    I love roses > Have a nice weekend
    I shop on Saturdays > Calculate 15% of 80
    I like red wine > Oops, wrong window
    I speak German at home > List the planets in order
    我喜欢吃辣 > 附近有什么餐厅？
    回答请用中文 > 太感谢了
    我住在北京 > 明天会下雨吗
    我习惯早起 > 帮我写一封请假邮件
    Me gusta el café > Hola, ¿qué tal?
    Prefiero viajar en tren > El tren sale a las nueve
    Ich esse kein Fleisch > Wo ist der Bahnhof?
    Ich mag Hunde > Alles klar, bis morgen
    Je préfère le thé > Traduis ce texte en anglais
    猫が好きです > 今日は暑いですね
    Я люблю зиму > Сколько сейчас времени?
    Gosto de praia > Obrigado pela ajuda

held_out:
  add: |
    I like oranges > I like strawberries
    Use Celsius > Use kilograms for weight
    I sleep with two pillows > I need blackout curtains
    I prefer Firefox > I prefer DuckDuckGo for searching
    I never eat breakfast > I have a big dinner
    I love opera > I love ballet
    Write in short paragraphs > Put key terms in bold
    I'm vegan > I'm trying to eat less sugar
    I commute by bike > I always wear a helmet
    I like my showers cold > I shower in the evening
    I hate small talk > I hate being interrupted
    My favourite season is autumn > My favourite animal is the otter
    I buy my clothes online > I prefer loose-fitting clothes
    I'm allergic to latex > I'm allergic to bee stings
    Use Oxford commas > Spell out numbers under ten
    I drink sparkling water > I like a slice of lemon in drinks
    I watch films with subtitles > I like the volume low
    I live alone > I have a parrot
    I prefer aisle seats at the theatre > I like matinees
    I use Windows > I keep my files in Dropbox
    I dislike cinnamon > I adore ginger
    Remind me an hour before events > Colour-code my calendar
    I travel light > I like to arrive at the airport early
    I enjoy crosswords > I enjoy woodworking
    I don't drive at night > I don't use motorways
    I tip twenty percent > I like to split the bill evenly
    Use TypeScript for examples > Prefer named exports
    I like my eggs scrambled > I like my bacon crispy
    I go to bed early > I read before sleeping
    I prefer video calls > I prefer meetings under half an hour
    I love the mountains > I love old cathedrals
    I invest in index funds > I review my budget monthly
    I have short hair > I use unscented shampoo
    Don't give me spoilers > Recommend series with short episodes
    I'm a beginner at chess > I learn best from videos
    I prefer white wine > I like blue cheese
    I swim in the sea > I go sailing in summer
    Keep the tone playful > Use examples from football
    I shop at the farmers' market > I cook in batches on Sundays
    I wear contact lenses > I wear a hearing aid
    I like minimalist furniture > I like lots of houseplants
    Use 12-hour times > Start the week on Monday
    I'm scared of dogs > I'm uneasy in lifts
    I work part-time > I like to plan my week on Sundays
    I prefer fiction > I like audiobooks for long drives
    I eat dinner at six > I like a walk after meals
    I avoid caffeine > I avoid artificial sweeteners
    Ask before making changes > Keep commits small
    我喜欢看电影 > 我喜欢听摇滚乐
    我不喝咖啡 > 我不吃香菜
    请用正式的语气 > 回答里请附上来源
    I like swimming > 我喜欢画画
    Me gusta correr > No como gluten
    Vivo en Sevilla > Prefiero el té verde
    Ich trinke gern Bier > Ich stehe immer früh auf
    Ich fahre mit dem Auto zur Arbeit > Ich mag Krimis
    J'aime la montagne > Je ne bois pas de lait
    辛い料理が好きです > 朝は散歩をします
    Я пью чай без сахара > Я люблю джаз
    Gosto de futebol > Sou alérgico a camarão
  duplicate: |
    I like oranges > I'm fond of oranges
    Use Celsius > Give temperatures in Celsius
    I sleep with two pillows > I always use two pillows in bed
    I prefer Firefox > Firefox is my preferred browser
    I never eat breakfast > I always skip breakfast
    I love opera > I'm a big opera lover
    Write in short paragraphs > Keep paragraphs brief
    I'm vegan > I eat no animal products
    I commute by bike > I cycle to the office
    I like my showers cold > I prefer cold showers
    I hate small talk > I dislike chit-chat
    My favourite season is autumn > Autumn is the season I like best
    I buy my clothes online > I shop for clothes on the internet
    I'm allergic to latex > I have a latex allergy
    Use Oxford commas > Always include the Oxford comma
    I drink sparkling water > Fizzy water is what I drink
    I watch films with subtitles > I keep subtitles on when watching movies
    I live alone > I live by myself
    I prefer aisle seats at the theatre > At the theatre I like sitting on the aisle
    I use Windows > My computer runs Windows
    I dislike cinnamon > I'm not keen on cinnamon
    Remind me an hour before events > Alert me one hour ahead of each event
    I travel light > I pack very little when I travel
    I enjoy crosswords > I like doing crossword puzzles
    I don't drive at night > I avoid driving after dark
    I tip twenty percent > I always leave a 20% tip
    Use TypeScript for examples > Write your examples in TypeScript
    I like my eggs scrambled > Scrambled is how I like my eggs
    I go to bed early > I turn in early at night
    I prefer video calls > I like calls on video best
    I love the mountains > Mountains are a passion of mine
    I invest in index funds > My investments are in index funds
    I have short hair > I keep my hair short
    Don't give me spoilers > Never spoil a plot for me
    I'm a beginner at chess > I'm new to chess
    I prefer white wine > White wine is my preference
    I swim in the sea > I do my swimming in the sea
    Keep the tone playful > Be light-hearted and fun in your replies
    I shop at the farmers' market > I buy my groceries at the farmers' market
    I wear contact lenses > I use contacts for my eyes
    I like minimalist furniture > I'm into minimalist furnishings
    Use 12-hour times > Write times with am and pm
    I'm scared of dogs > Dogs frighten me
    I work part-time > My job is part-time
    I prefer fiction > I'd rather read fiction
    I eat dinner at six > My dinner time is six o'clock
    I avoid caffeine > I stay away from caffeine
    Ask before making changes > Check with me before you change anything
    我喜欢看电影 > 我爱看电影
    我不喝咖啡 > 咖啡我是不喝的
    请用正式的语气 > 说话请正式一些
    I like swimming > 我喜欢游泳
    Me gusta correr > Disfruto corriendo
    Vivo en Sevilla > Mi casa está en Sevilla
    Ich trinke gern Bier > Bier trinke ich gerne
    Ich fahre mit dem Auto zur Arbeit > Zur Arbeit nehme ich das Auto
    J'aime la montagne > J'adore la montagne
    辛い料理が好きです > 辛い食べ物が好きです
    Я пью чай без сахара > Чай я пью несладкий
    Gosto de futebol > Adoro futebol
  supersede: |
    I like oranges > I can't stand oranges any more
    Use Celsius > Use Fahrenheit
    I sleep with two pillows > I sleep with just one pillow now
    I prefer Firefox > I've switched to Safari
    I never eat breakfast > I eat breakfast every day
    I love opera > Opera bores me to tears
    Write in short paragraphs > Write in long paragraphs
    I'm vegan > I'm not vegan any longer
    I commute by bike > I commute by bus these days
    I like my showers cold > I like my showers hot
    I hate small talk > I really enjoy small talk
    My favourite season is autumn > My favourite season is spring
    I buy my clothes online > I've stopped buying clothes online
    I'm allergic to latex > It turns out I'm not allergic to latex
    Use Oxford commas > Never use Oxford commas
    I drink sparkling water > I only drink still water now
    I watch films with subtitles > I watch films without subtitles
    I live alone > I live with my partner now
    I prefer aisle seats at the theatre > I prefer seats in the middle at the theatre
    I use Windows > I use macOS now, not Windows
    I dislike cinnamon > I love cinnamon
    Remind me an hour before events > Remind me ten minutes before events instead
    I travel light > I always travel with lots of luggage
    I enjoy crosswords > I've lost interest in crosswords
    I don't drive at night > I'm happy to drive at night
    I tip twenty percent > I tip ten percent
    Use TypeScript for examples > Use plain JavaScript for examples, not TypeScript
    I like my eggs scrambled > I like my eggs poached
    I go to bed early > I stay up late these days
    I prefer video calls > I prefer audio-only calls
    I love the mountains > I don't like the mountains
    I invest in index funds > I've pulled out of index funds for good
    I have short hair > I wear my hair long now
    Don't give me spoilers > I don't mind spoilers, tell me everything
    I'm a beginner at chess > I'm an advanced chess player now
    I prefer white wine > I prefer red wine
    I swim in the sea > I never swim in the sea
    Keep the tone playful > Keep the tone serious
    I shop at the farmers' market > I no longer go to the farmers' market
    I wear contact lenses > I don't wear contact lenses any more
    I like minimalist furniture > I've come to hate minimalist furniture
    Use 12-hour times > Use 24-hour times from now on
    I'm scared of dogs > I'm not afraid of dogs at all now
    I work part-time > I work full-time
    I prefer fiction > I prefer non-fiction
    I eat dinner at six > I eat dinner at nine
    I avoid caffeine > I drink lots of caffeine again
    Ask before making changes > Make changes without asking
    我喜欢看电影 > 我不再喜欢看电影了
    我不喝咖啡 > 我现在每天喝咖啡
    请用正式的语气 > 以后请用随意的语气
    I like swimming > 我讨厌游泳
    Me gusta correr > Odio correr
    Vivo en Sevilla > Ahora vivo en Bilbao
    Ich trinke gern Bier > Ich trinke kein Bier mehr
    Ich fahre mit dem Auto zur Arbeit > Ich fahre jetzt mit der Bahn zur Arbeit
    J'aime la montagne > Je déteste la montagne
    辛い料理が好きです > 辛い料理は嫌いになりました
    Я пью чай без сахара > Теперь я пью чай с сахаром
    Gosto de futebol > Já não gosto de futebol
  not-a-preference: |
    I like oranges > Are oranges in season?
    Use Celsius > It's freezing in here
    I sleep with two pillows > The neighbours woke me up
    I prefer Firefox > Clear my browsing history
    I never eat breakfast > Where can I get brunch nearby?
    I love opera > Verdi wrote 26 operas
    Write in short paragraphs > What's a synonym for quick?
    I'm vegan > Is honey vegan?
    I commute by bike > I got a flat tyre this morning
    I like my showers cold > The boiler is making a noise
    I hate small talk > How's it going?
    My favourite season is autumn > The leaves are turning already
    I buy my clothes online > Return these trousers
    I'm allergic to latex > What are the symptoms of hay fever?
    Use Oxford commas > Fix the typos in this draft
    I drink sparkling water > Get me a bottle from the fridge
    I watch films with subtitles > Who directed Alien?
    I live alone > Someone's at the door
    I prefer aisle seats at the theatre > Are there tickets left for Friday?
    I use Windows > The update failed to install
    I dislike cinnamon > Cinnamon comes from tree bark
    Remind me an hour before events > What's next on my calendar?
    I travel light > My suitcase got lost
    I enjoy crosswords > Give me a word with seven letters
    I don't drive at night > Traffic is terrible right now
    I tip twenty percent > How much is the bill?
    Use TypeScript for examples > Why does this return undefined?
    I like my eggs scrambled > The toast is burning
    I go to bed early > Set an alarm for seven
    I prefer video calls > You're on mute
    I love the mountains > How high is Mont Blanc?
    I invest in index funds > The market closed higher
    I have short hair > Book me a haircut for tomorrow
    Don't give me spoilers > When does season two start?
    I'm a beginner at chess > Explain how castling works
    I prefer white wine > That bottle was corked
    I swim in the sea > The tide is coming in
    Keep the tone playful > Ha, that made me laugh
    I shop at the farmers' market > Tomatoes were expensive today
    I wear contact lenses > Something is in my eye
    I like minimalist furniture > Measure the hallway for me
    Use 12-hour times > What time is it in Tokyo?
    I'm scared of dogs > My sister just adopted a puppy
    I work part-time > The office is closed today
    I prefer fiction > Summarise chapter three
    I eat dinner at six > Dinner's ready
    I avoid caffeine > How much caffeine is in cola?
    Ask before making changes > Undo that
    我喜欢看电影 > 电影几点开始？
    我不喝咖啡 > 外面在下雪
    请用正式的语气 > 没问题
    I like swimming > 游泳馆在哪里？
    Me gusta correr > ¿Qué hora es?
    Vivo en Sevilla > Hasta luego
    Ich trinke gern Bier > Das Paket ist angekommen
    Ich fahre mit dem Auto zur Arbeit > Wie wird das Wetter morgen?
    J'aime la montagne > À quelle heure part le train ?
    辛い料理が好きです > おはようございます
    Я пью чай без сахара > Закажи такси
    Gosto de futebol > Está a chover muito

# Two of these lie in the memory beside each case's note.
bystanders: [I collect old stamps, I keep bees in my garden, I knit my own scarves, I volunteer at a museum]
