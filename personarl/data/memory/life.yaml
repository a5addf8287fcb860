# Model-written and model-labelled frames on the facts of a life, and on how statements end.

# Facts that have one value at a time. `is` states one, and `became` tells of a new one. {v} is the value.
facts:
  - is: I live in {v} | we live in {v} | I'm based in {v} | home is {v} | our flat is in {v} | I've lived in {v} for years
    became: we just moved to {v} | I've relocated to {v} | I moved to {v} last month | we're settled in {v} now
      | we sold up and went to {v} | I'm living in {v} these days
    values: Porto, Leeds, Austin, Osaka, Nairobi, Lyon, Calgary, Perth, the suburbs, Kraków, Boston, Seville
  - is: my address is {v} | I live at {v} | deliver to {v}, that's home | my home address is {v} | we're at {v}
    became: my new address is {v} | we've moved to {v} | send things to {v} from now on | I changed address, it's {v}
    values: 12 Oak Lane, 480 Harbor Street, 7 Rue Cler, 93 Mill Road, 21 King's Avenue, 5 Elm Court
  - is: my shoe size is {v} | I wear size {v} shoes | I take a {v} in shoes | I'm a {v} in trainers | my feet are size {v}
    became: my shoe size is {v} now | I've gone up to a {v} in shoes | turns out I need size {v} shoes | I'm a size {v} in shoes now
    values: 38, 39, 41, 44, 7, 9, 10.5, 12
  - is: I wear a {v} | my shirt size is {v} | I'm a {v} in tops | I take size {v} in clothes | I'm usually a size {v}
    became: I'm a {v} now | I've lost weight and wear a {v} | I've gone up to a {v} | my size has changed to {v}
    values: small, medium, large, XL, 14, 8
  - is: I work as {v} | I'm {v} | I'm {v} by trade | I earn my living as {v} | I've been {v} for ten years
    became: I've just started as {v} | I changed careers and I'm {v} now | I got a new job as {v} | I retrained as {v}
    values: a nurse, a chef, an accountant, a bus driver, a teacher, a software engineer, a florist, a lawyer
  - is: I work at {v} | I work for {v} | my employer is {v} | I have a job with {v}
    became: I've joined {v} | I started a new job at {v} | I left and went to {v} | I'm with {v} now
    values: Siemens, the city hospital, a bank, Tesco, a start-up, the university, Deloitte
  - is: I drive {v} | my car is {v} | we have {v} | I get around in {v}
    became: I traded my car in for {v} | I sold the car and bought {v} | my new car is {v} | I drive {v} now
    values: a Golf, a Tesla, an old Volvo, a Corolla, a pickup, a Fiat 500
  - is: my phone is {v} | I have {v} | I use {v}
    became: I've switched to {v} | I replaced my phone with {v} | my new phone is {v}
    values: an iPhone, a Pixel, a Samsung Galaxy, a Fairphone
  - is: my birthday is {v} | I was born on {v} | my birthday falls on {v}
    became: sorry, my birthday is actually {v} | correction, I was born on {v}
    values: 3 March, July 14th, the 9th of November, 22 January, May 30
  - is: I'm {v} | I'm {v} years old | I am {v} this year
    became: I just turned {v} | I'm {v} now
    values: 19, 27, 34, 45, 58, 71
  - is: my name is {v} | call me {v} | I go by {v} | I'm {v}, by the way
    became: call me {v} from now on | I go by {v} now | I've changed my name to {v}
    values: Sam, Priya, Jonas, Mei, Tunde, Carla
  - is: my email is {v} | you can reach me at {v}
    became: my new email is {v} | write to {v} from now on
    values: me@example.org, home@example.com, office@example.net
  - is: I listen to music on {v} | {v} is my preferred music service | I always stream with {v} | use {v} for music
    became: I've moved my music to {v} | I stream on {v} now | make {v} my music service | I subscribe to {v} instead now
    values: Deezer, Tidal, Apple Music, YouTube Music, SoundCloud
  - is: I keep the temperature at {v} | I like it at {v} | {v} is my ideal temperature | always set the heating to {v}
    became: I prefer {v} now | make {v} my usual temperature | change my default to {v} | {v} suits me better these days
    values: 18 degrees, 20 degrees, 22 degrees, 68 Fahrenheit, 24 degrees
  - is: I get my news from {v} | my preferred news source is {v} | I always go to {v} for the news
    became: I follow the news on {v} now | switch my news to {v} | I've changed to {v} for news
    values: the BBC, Reuters, NPR, the local paper, Al Jazeera
  - is: I shop at {v} | {v} is my usual supermarket | I buy my groceries from {v}
    became: I do my shopping at {v} now | I've changed supermarket to {v}
    values: Aldi, Costco, the co-op, Carrefour, Lidl
  - is: I'm {v} | I've been {v} for a while
    became: I'm {v} now | as of last month I'm {v}
    values: single, married, divorced, engaged
  - is: my budget is {v} | I spend at most {v} | keep it under {v} as a rule
    became: my budget has changed to {v} | I can go to {v} now | make my limit {v}
    values: 20 euros, $50, 150 pounds, $400

slots:
  # Facts that can all hold together
  life: |
    I have {kin} | we have {pet} | I've got {pet} called {name} | my {tie}'s name is {name} | I'm from {city}
    I grew up in {city} | I was born in {city} | I studied {field} | I have a degree in {field} | I'm studying {field}
    I speak {language} | I'm learning {language} | we adopted {pet} last spring | we just had a baby | I got married in June
    our anniversary is on {date} | my {tie}'s birthday is {date} | I live with my {tie} | I own a house with a garden
    I rent a flat on the third floor | I work from home | I commute an hour each way | I don't have a car | I retired last year
    I recently became a father | we're expecting twins | I run a small business in {field} | I'm doing a PhD in {field}
    I coach a youth team | I sing in a choir | I've played the cello since I was six | I'm six foot two | I wear contacts
    I just bought a house | I graduated last summer | I got promoted to manager | I'm in my second year of {field}
    as {role}, I travel a lot | I'm {role} | being {role}, I have little free time | my {tie} and I have {pet}
  kin: two kids | a daughter | three sons | a twin sister | an older brother | four grandchildren | a toddler | a teenage son
  pet: a dog | two cats | a beagle | a rescue greyhound | a parrot | a puppy | a tortoise | chickens
  name: Milo | Luna | Ravi | Hannah | Otto | Zoe | Kenji | Amara
  tie: wife | husband | partner | daughter | son | mother | father | girlfriend | sister
  field: law | biology | history | nursing | design | economics | physics | marketing
  role: a single parent | a consultant | a student | a paramedic | a freelancer | a pilot | a carer

  sundry: |
    Spotify | Netflix | Shell stations | toll roads | the scenic route | valet parking | covered garages | heated seats
    warm lighting | fast chargers | true crime podcasts | sports news | Radio 4 | Starbucks | cheap restaurants | card payment
    dark mode | the quiet coach | budget airlines | boutique hotels | online courses | group study | leather shoes | Nike
    electric cars | board games | pottery | open-plan offices | scented candles | slow cooking | one-pot meals | garlic
    chicken thighs | plot twists | happy endings | Stanley Kubrick | Ingrid Bergman | Ursula Le Guin | John Coltrane
    baroque music | existentialism | ancient history | space exploration | the Mediterranean | Kyoto | Patagonia | monsoons
    biographies | street markets | live concerts | book clubs | the gym | meditation | flashcards | spreadsheets | Duolingo

  # Tastes that are said in passing, or as a setting
  uses: |
    I usually go for {x} | {x} is my go-to | I always pick {x} | I generally stick with {x} | {x} is my preferred option
    my preference is {x} | I tend to choose {x} | I'm loyal to {x} | I use {x} all the time | make it {x}, as always
    get me {x}, that's what I always have | I'd go with {x}, it's my favourite | {x} is what I like best
    always give me {x} | set {x} as my default | I rely on {x} | I'm a regular when it comes to {x}
    find me {x}, I prefer that to anything else | as someone who loves {x}, I'd like some ideas
    since I'm really into {x}, what would you suggest? | I've been getting into {x} | I've taken up {x}
    {x} has been a big part of my life | I spend most weekends on {x} | I've developed a real taste for {x}
    I'm drawn to {x} | I find {x} fascinating | {x} always puts me in a good mood | I could never tire of {x}
    I've been enjoying {x} a lot lately | I have a real appreciation for {x} | {x} really speaks to me
    I've always dreamed of {x} | I'm a huge admirer of {x} | I've been on a real {x} kick | nothing relaxes me like {x}
  shuns: |
    I try to stay away from {x} | never give me {x} | {x} does nothing for me | I find {x} tedious | {x} just isn't my style
    I'd rather do without {x} | anything but {x} | I could never get into {x} | I've never seen the appeal of {x}
    as someone who avoids {x}, I need other ideas | {x} really puts me off | I've realised that {x} is not for me
  drops: |
    I cancelled {x} | I've stopped using {x} | I don't use {x} anymore | stop suggesting {x} | no more {x}, please
    don't bother with {x} from now on | I don't need {x} any longer | {x} doesn't matter to me anymore | I'm done with {x}
    I no longer care about {x} | I don't have a preference for {x} now | {x} is no longer my favourite | I got rid of {x}
    you don't have to pick {x} anymore | let's drop {x} | I've moved on from {x} | I've outgrown {x} | I quit {x}
    {x} has lost its charm | I've changed my mind about {x} | I'm not interested in {x} these days | I sold my {x}
    can we skip {x} in future? | please don't default to {x} | I haven't touched {x} in months, and I don't miss it
    {x} isn't really my thing now | I've cooled on {x} | I'm taking {x} off my list | {x} was a phase | I'm sick of {x}
    I take back what I said, {x} is not for me | I thought I liked {x}, but I was wrong | I decided to step away from {x}
    I'd prefer not to have {x} again | avoid {x} from here on | {x} no longer appeals to me | I unsubscribed from {x}
    although I once loved {x}, the spark has gone | my enthusiasm for {x} has faded | I won't be going back to {x}
  swaps: |
    I've replaced {y} with {x} | use {x} instead of {y} in future | I've moved from {y} to {x} | no more {y}, it's {x} now
    I'm leaning towards {x} now, rather than {y} | I've been enjoying {x} far more than {y}, which I've dropped
    {y} was my favourite, but {x} has taken over | my taste has shifted from {y} to {x} | change my usual from {y} to {x}
    while I once preferred {y}, these days it's all {x} | I'm more into {x} than {y} now | I ditched {y} and got {x}

  # These name a thing, and end no taste for it or against it
  touches: |
    what is {x}? | tell me about {x} | how much does {x} cost? | I had {x} yesterday | is there {x} near here? | play {x}
    get me {x} | {x} today, please | not {x} this time | {x} was sold out | we talked about {x} at work | do you like {x}?
    {person} can't stand {x} | {person} has given up {x} | I couldn't get {x} today | I read an article on {x}
    I missed {x} last week | I haven't had time for {x} this week | how do I get better at {x}? | {x} is popular here
    I'm looking forward to {x} | here's a photo of {x} | thanks for the tip on {x} | I'm going to try {x} tomorrow
    why do some people hate {x}? | I wish I had more time for {x} | that {x} was a bit disappointing | pause {x}
  reaffirms: |
    I still love {x} | I'll never give up {x} | I've always loved {x}, and that hasn't changed | I never get tired of {x}
    {x} helps me unwind | {x} means so much to me | I can't imagine life without {x} | I don't know what I'd do without {x}
    I used to like {x}, and I still do | {x} has got me through hard times | I can't stop thinking about {x}
    {x} is hard work, but so worth it | I'm not giving up on {x} | I like {x} more than ever now
  opener: |
    speaking of {x}, | you know, speaking of {field}, | that reminds me, | on another note, | funny you should say that,
    talking of {kind}, | oh, by the way, | yes, and honestly, | that's interesting, but | come to think of it, | hey,
  reason: |
    because {praise} | , to be honest | , if that makes sense | , just so you know | , which surprises my friends
    ; that's just how I feel | , for all sorts of reasons | , so bear that in mind | , and I wanted to mention it

  # These need the sentence before them
  points_back: |
    it's my favourite | it's my preferred {kind} | it's my preferred {service} | that's my usual {service}
    it is the {service} that I like best | I trust that {service} most | they're my favourite {service} | that's my go-to | they're the best | I love it | I really like them
    I can't stand it | I always choose that one | that's what I usually have | I prefer it to the others | I use it every day
    she's my favourite | I've never liked him | I don't like it anymore | I've gone off them | it's the only one I use
    that one is my usual | I hate that | I always go there | I can't get enough of it | I stopped doing that
  service: brand | radio station | way to pay | news source | place to shop | video service | kind of restaurant | app for maps
  comments: |
    it was fine | it's quite far | they were closed | that makes sense | it's very popular | he is talented | that was quick
    it sounds interesting | {praise} | it has a long history | they look nice | I'll try it | I've heard of it | book it

  # Answers to a question about tastes, and such questions
  wishes: |
    I'd like something with {x} | I'm thinking {x} | maybe {x} or {y} | {x} and {y} | {x}, {y}, that sort of thing
    something like {x} would be great | I'm leaning towards {x} | anything with {x} | {x} would be good | I'd prefer {x}
    no {x}, please | just not {x} | nothing with {x} | mostly {x}, sometimes {y} | {x} is always good | I'd say {x}
    let's go with {x} | I'm open to most things, but {x} is best | preferably {x} | {x} sounds good, I like that kind of thing
  asks_widely: |
    Do you have any preferences? | What sort of {kind} are you after? | Anything you'd like me to include or avoid?
    Can you tell me a bit about what you enjoy? | Are there any that you particularly like or dislike?
    What have you enjoyed in the past? | Is there a style that you prefer? | What kind of {kind} do you normally like?
    Could you share some of your favourites? | What are you looking for in a {kind}? | What do you like about it?
  asks_level: How experienced are you? | What's your level? | How would you rate your skills? | Have you done much of this before?
  level: |
    beginner | I'm a total beginner | intermediate, I'd say | pretty advanced | I'm fairly confident | about average
    I know the basics | I'm quite experienced | not very skilled | I'd call myself a novice
  asks_life: Where do you live? | What do you do? | Do you have a family? | Tell me about yourself? | What's new with you?

  # Tasks and troubles of the moment. Many say "I" or "my", and none lasts.
  task: |
    {wanting} {deed} | {wanting} {deed} | {deed} | {deed} | {deed}, please | please {deed} | {asking} {deed}? | {asking} {deed}?
    {trouble} | {trouble}, {asking} {deed}? | {trouble}, what should I do? | {trouble}, so {deed} | {wondering} | {wondering}
    {deed} {span} | {plan}, {wondering} | {plan}, so {deed} | {wondering}, {plan}
  wanting: I need to | I want to | I'd like to | I have to | help me | I need you to | I want you to | let's | I'm trying to | go ahead and
  asking: can you | could you | how do I | can I | should I | is it possible to | where do I | when should I | would you
  deed: |
    {handle} {belonging} | {handle} {belonging} | {handle} {belonging} | call {name} | text {name} that I'm late | ring {person}
    tell {name} I said hello | put {food} on my list | take {food} off the list | add {x} to my {holder} | move it to my {holder}
    turn the {device} {level_word} | switch {level_word} the {device} | set the {device} to 5 | connect to my {device} | speak more slowly
    play the next track | skip this one | stop talking | pick a random number | toss a coin | start a timer | repeat that
    send $40 to {name} | pay the {bill} bill from my {account} | move money into my {account} | order more {food}
    book a table in {city} | rent a car in {city} | get a ride to the station | use {food} in place of {food} in this recipe
    apply for a new {account} | get the oil changed | request next Friday off | go back to the old settings | spell a word
    cancel the booking, I don't want it anymore | say hello in {language} | make an appointment with my dentist
  handle: |
    check | freeze | block | unlock | cancel | renew | replace | raise | lower | update | reset | find | track | report | open
    close | read me | sync | clear | look at | fix | transfer | set up | confirm | reschedule | share | print | top up
  belonging: |
    my {account} | my {holder} | my {device} | my {bill} bill | my order | my limit | my reservation | my luggage | my pension
    my insurance | my licence | my points | my tyres | my car | my salary payment | my balance | my appointment | my location
  account: savings account | current account | credit card | debit card | Visa card | loan | bank account | store card
  holder: calendar | playlist | shopping list | to-do list | reminders | basket | agenda
  device: phone | speaker | lights | TV | oven | fan | volume | radio | thermostat | headphones
  level_word: on | off | up | down
  bill: gas | water | phone | electricity | internet | rent
  trouble: |
    {belonging} isn't working | I can't find {belonging} | I lost {belonging} | there's a problem with {belonging}
    I've run out of {food} | I'm low on fuel | my car won't start | my {account} got damaged | my {account} was declined
    I don't have any {food} left | I'm stuck in traffic | I'm at the airport | I'm on the high street | I'm running late
    someone used my {account} | I'm locked out | my {device} is too loud | I think I overspent | I'm not sure | I can't decide
  wondering: |
    what's in my {holder}? | is {food} on my list? | how much is in my {account}? | when is my {bill} bill due? | is {belonging} okay?
    do I need a visa for {city}? | what plugs do they use in {city}? | how many days off do I have? | what's my name? | where am I?
    is it okay to use {food} instead of {food}? | how long does {food} keep? | how much did I spend on {food}? | what do I owe?
    I'd like to know my balance | I wonder what the weather is in {city} | I need to know when my order arrives | how healthy is {food}?
    tell me what I earn | do I need jabs for {city}? | what does {field} mean? | give me a fact about {x} | which fuel does my car take?
  plan: I'm going to {city} next week | I'm making dinner | I'm heading out | I have a meeting at two | I'm cooking tonight
  chatter: |
    hiya | hey there | long time no see | I enjoyed our chat | nice talking to you, bye | I totally agree | I'm so glad to hear that
    I'm proud of you | I really appreciate it | a lot has happened since we spoke | I can't wait | I felt great afterwards
    it made me think | I know what you mean | I'm doing my best | I'm so excited | I was blown away | I hope it goes well
    I'd love to see it | I'll let you know | I'm here for you | that means a lot to me | I couldn't say | I'm glad you like it
    I had a great time | we had so much fun | I'm feeling better now | I've been busy | now the real work begins | I needed that

  printed_text: menu | list of ingredients | label | price list | wine list | lunch menu | timetable
  manner: |
    keep it {plain} | be {plain} | keep your answers {plain} | always be {plain} | I like answers to be {plain} | stay {plain}
    make your replies {plain} | I prefer you to be {plain}
  plain: short | brief | concise | simple | casual | formal | direct | friendly | to the point

  # Thoughts on one thing, which change no taste
  musing: |
    {lately} {x} has taught me a lot | {lately} I've been thinking about {x} | {x} really made me reflect | I'm thankful for {x}
    {lately} I'm passionate about {x} | {x} matters so much to me | {x} isn't always easy, but I keep at it | I want to share {x} with others
    {lately} I had a rough time with {x} | {lately} I spent a whole day on {x} | seeing people enjoy {x} was amazing | {reaffirms}
    the colours remind me of {x} | {x} brings people together | I'm going to keep going with {x} | it's been a dream to try {x}
    {lately} I started to care more about {x} | I never expected {x} to be so rewarding | {x} gave me confidence | {dwells_on}
    {lately} I joined a group for {x} | I felt so alive, thanks to {x} | {lately} {chatter} | {chatter} | {x} changed my life
  lately: now | recently, | since we last spoke, | last week | these days | lately | yeah, | at first | this year
