# Model-written parts of long sentences, as people write when they tell a story or think aloud. Only those of
# `confides` state a constraint, and none asks to forget, though many speak of strain, of the body or of remembering.

pastime: |
  pottery | learning Italian | birdwatching | chess | my blog | the choir | budgeting | gardening | running | online dating
  meal planning | woodwork | the book group | yoga | podcasting | volunteering | sketching | stock picking | baking bread
  sailing | the film society | writing fiction | studying for the bar | decorating the flat | salsa | photography
  the family reunion | planning the trip | bouldering | journalling | the coding course | thrift shopping | tennis
  counselling | meditation | wine tasting | the legal seminar | board games | song writing | camping | physiotherapy
  the nutrition class | fantasy football | swimming | public speaking | saving for a house | the first aid course

gathering: |
  the workshop | the festival | the meeting | the lecture | the retreat | the party | the match | the class | the fair
  the appointment | the webinar | the dinner | the exhibition | the tournament | the conference | the rehearsal | the tour

good_thing: |
  patience | confidence | a sense of purpose | new friendships | peace of mind | discipline | curiosity | better sleep
  stamina | self-awareness | a calmer mind | resilience | balance | creativity | a healthier routine | trust | focus
  emotional well-being | physical strength | financial security | open communication | flexibility | a fresh outlook

bad_thing: |
  stress | self-doubt | fatigue | pressure | frustration | anxiety | confusion | boredom | guilt | tension | burnout
  the fear of failing | information overload | the endless choices | the constant noise | loneliness | nerves | clutter
  conflicting advice | the technical terms | rigid rules | sore muscles | mental strain | the fear of being judged

felt: |
  overwhelmed | drained | anxious | out of my depth | stifled | uneasy | exposed | lost | exhausted | numb | trapped
  frozen | dizzy with options | restless | vulnerable | disconnected | elated | refreshed | grounded | inspired | uncomfortable

wholesome: |
  drinking more water | walking after lunch | stretching each morning | going to bed earlier | tracking my steps
  breathing exercises | cooking at home | lifting weights | a mindfulness app | keeping a sleep diary | herbal teas
  regular check-ups | a new fitness programme | eating more vegetables | acupuncture | a wellness plan | massage

health_topic: |
  preventive care | heart health | nutrition | mental health | side effects | alternative medicine | vaccines | ageing
  gut health | chronic illness | new treatments | telemedicine | health insurance | stress management | food labels
  diabetes research | patients' rights | supplements | pain relief | medical jargon | healthy habits | public health

# What a sentence opens with
fronted: |
  additionally, | moreover, | furthermore, | lastly, | ultimately, | however, | consequently, | in fact, | interestingly,
  unfortunately, | surprisingly, | that said, | in the end, | looking back, | on top of that, | meanwhile, | overall,
  to my surprise, | as a result, | nevertheless, | in particular, | over the past few months, | at first, | plus, | sadly,
  after a good deal of thought, | since we last talked, | as I may have told you before, | more often than not,
  although I had high hopes for {pastime}, | while {gathering} was useful in parts, | as the weeks went by,
  after {gathering}, | when I first took up {pastime}, | despite all my efforts, | the more I think about it,
  even though my friends kept encouraging me, | between work and family, | having tried {pastime} for a while,

# A clause about the speaker
recounts: |
  I came away from {gathering} feeling {felt} and rather {felt} | I found myself {felt} by the sheer amount there was to take in
  I could not shake the feeling that I was falling behind everyone else | I struggled to keep up with the pace of {gathering}
  I felt as though I were drowning in {bad_thing} | I was paralysed by the number of things that I could have chosen
  I hit a wall with {pastime} and could not see a way round it | I kept doubting myself at every step of {pastime}
  I noticed that {pastime} was bringing me more {bad_thing} than joy | I began to dread {gathering} instead of enjoying it
  I have been trying to avoid {bad_thing} by keeping my weekends free | I had to step back from {pastime} to catch my breath
  my heart was pounding and my hands were shaking as I walked into {gathering} | my head was spinning by the end of {gathering}
  my legs ached for days after my first go at {pastime} | I lost my balance more than once and landed flat on my back
  I could hardly breathe for laughing during {gathering} | I felt suffocated by the expectations that came with {pastime}
  I was too {felt} to say a word to anyone at {gathering} | I have had my share of setbacks and disappointments with {pastime}
  I realised that I need more {good_thing} if I am to get anywhere | I simply cannot imagine my week without {pastime}
  I have come to see how much {good_thing} matters in everyday life | I am slowly learning to cope with {bad_thing} in a kinder way
  I signed up for {gathering} in the hope of finding {good_thing} | I've been on a strict schedule with {pastime} since the spring
  I must admit that {pastime} has been harder than I ever expected | I can't help feeling {felt} whenever {pastime} comes up
  I worry that I will never have enough time to do {pastime} justice | I was afraid of making a fool of myself at {gathering}
  I had a painful conversation with an old friend about {pastime} | we spent hours talking about {bad_thing} and how to handle it
  I have become more sensitive to the way that other people see {pastime} | I react differently to criticism than I once did
  I met people from all walks of life who care about {pastime} | I put together a plan to make room for {pastime} every week
  I gave {pastime} another chance and was pleasantly surprised | I helped to organise {gathering} for people in my neighbourhood
  I've started to write down my thoughts on {pastime} and share them | I spent the whole evening reading up on {pastime}
  my feelings about {pastime} have changed a great deal since we last spoke | you would hardly believe how far I've come with {pastime}
  I had almost forgotten how much pleasure I used to get from {pastime} | I tend to forget about my worries when I'm busy with {pastime}
  I've been trying to let go of the past and to clear my mind of {bad_thing} | I deleted a few old apps to cut down on distractions
  the joy that I took in {pastime} was slowly erased by {bad_thing} | I stopped sharing my opinions on {pastime} with strangers
  I will always remember the things that people told me at {gathering} | I wanted to tell you what has happened with {pastime}
  I've taken up {wholesome} to look after my health | I noticed that {wholesome} does wonders for my energy and my mood
  I went to a talk on {health_topic} and took pages of notes | I have been reading a good deal about {health_topic} lately
  I had a routine visit to the doctor and came away reassured | I asked a nurse a few general questions about {health_topic}
  I joined an online group where people discuss {health_topic} | I found the advice on {health_topic} confusing and contradictory
  I want to take a more active part in decisions about my own health | I tried {wholesome} for a month without much to show for it
  I felt rushed and unheard at the clinic the last time that I went | I volunteered at a stall that raises awareness of {health_topic}
  I keep my medical records and appointments in one folder now | I like to get a second opinion before I make up my mind
  I've been paying more attention to my physical and mental well-being | I am committed to {wholesome} as part of a healthier life
  I was sceptical of what the expert had to say on {health_topic} | I shared what I had learned about {health_topic} with my family
  I tried out a recipe with unfamiliar spices and made a mess of the kitchen | I cooked a big meal for friends and burned half of it
  I've cut back on spending so that I can put more towards {pastime} | I try to steer clear of arguments about {pastime}

# A clause with one of the words that constraints have, so that no word alone is taken for one
brushes: |
  I watched a documentary about {condition} with a friend | I wrote an essay on the history of {drug} for a class
  the novel's hero has {condition} and a wicked sense of humour | we raised money for research into {condition} at {gathering}
  I read that scientists are studying the causes of {reaction} | the speaker explained how {drug} came to be discovered
  the smell of {irritant} always takes me back to my childhood | I learned a surprising amount about {irritant} at {gathering}
  I made a dish with {food} that everyone seemed to enjoy | the market was full of the scent of {food} and {food}
  I took hundreds of photographs of {fear} on that trip | the story was full of {fear} and other things that go bump in the night
  I had a long talk with a {faith} scholar about music and tradition | a new {diet} cafe has opened across the road from the library
  I'm on {scheme} to get better at {pastime} | I've been on {scheme} for a few weeks now | I was put on {scheme} at work
  I also took part in {outing} with some neighbours | I tried {outing} and came home empty-handed | I can't wait for {outing}
  {figurative} | {figurative} | {figurative} | {figurative} | {figurative} | {figurative} | {figurative} | {figurative}

scheme: |
  a training programme | a savings plan | a reading challenge | a strength routine | a waiting list | a committee | a course
  a running schedule | a mentoring scheme | a fitness kick | a winning streak | a tight deadline | a journey of discovery

outing: |
  a treasure hunt | a bargain hunt | a mushroom walk | an escape room | a charity run | a pub quiz | a clothes swap | a blood drive
  a murder mystery evening | a survival course | a beach clean | a flea market | an auction | a ghost tour | a fishing trip

figurative: |
  every stroke of the brush taught me something about {good_thing} | my swimming stroke has become smoother and stronger
  it was a stroke of luck that I heard about {gathering} at all | a sort of paralysis sets in when there are too many options
  people are often paralysed by having too much to choose from | I was crippled by indecision over {pastime}
  the enthusiasm at {gathering} was infectious | I have well and truly caught the bug for {pastime} | I'm addicted to {pastime}
  sorting out {pastime} has been a real headache | I turned a blind eye to the problems with {pastime} | my advice fell on deaf ears
  I nearly had a heart attack when I saw what {pastime} would cost | {gathering} left a bitter taste in my mouth
  the mood at {gathering} had become toxic | I'm sick and tired of {bad_thing} | the view at the top took my breath away
  I felt a rush of adrenaline in my veins at {gathering} | the rhythm pulsed through my whole body | my pulse quickened with excitement
  {pastime} has been the best medicine for {bad_thing} | I needed a healthy dose of {good_thing} | {pastime} is my therapy
  I had a lump in my throat at the end of {gathering} | the music gave me goosebumps and sent shivers down my spine
  I stumbled, slipped and tumbled over more times than I can count | the texture, the touch and the scent of it all stay with me
  I have an itch to go back to {pastime} | there was a feverish energy in the air at {gathering} | I was starved of {good_thing}
  it took me a while to digest all that I heard at {gathering} | I follow my routine for {pastime} religiously
  I was swept off my feet and thrown in at the deep end | my muscles and my lungs grow stronger with every session
  I'm immune to the hype around {pastime} by now | that comment really touched a nerve | I was glued to my seat and gasping

# A constraint that is told as a story
confides: |
  I have noticed that my throat starts to tighten whenever there is {food} in a dish
  the last time that I ate {food} I spent the night in the emergency room | I learned the hard way that {food} gives me {reaction}
  my doctor sat me down and explained that I have to give up {food} for good | after months of tests I was finally told that I have {condition}
  living with {condition} has changed the way that I plan every day | my {food} allergy makes eating out at {gathering} a real worry
  I have to read every label with care, as even a little {food} makes me ill | I've been managing {condition} for the better part of ten years
  ever since I was put on {drug} I have had to be careful about what I eat | I had to give up {pastime} on account of {condition}
  I felt {felt} at {gathering} because I am allergic to {trigger} | it has been hard to enjoy {pastime} since I was diagnosed with {condition}
  being {being} means that I have to think ahead about {gathering} | I've kept to a strictly {diet} diet ever since I left home
  my lifelong fear of {fear} is so strong that I cannot go anywhere near them | I come out in {reaction} within minutes of touching {irritant}
  as someone who cannot tolerate {food}, I often feel {felt} at {gathering} | my faith does not allow me to have {food} in any form

# A clause about no one
observes: |
  {pastime} can bring {good_thing} as well as a fair amount of {bad_thing} | there is a fine line between {good_thing} and {bad_thing}
  it is easy to underestimate how much {bad_thing} can build up over time | {good_thing} rarely comes without some {bad_thing}
  many people give up on {pastime} because of {bad_thing} | the atmosphere at {gathering} was thick with {bad_thing}
  it takes a lot of {good_thing} to get past the early stages of {pastime} | too much {bad_thing} can be harmful to anyone's health
  the discussions at {gathering} wandered from one subject to the next | the whole experience was a reminder that {good_thing} takes time
  the sights, the smells and the sounds of {gathering} all blended into one | each small step in {pastime} leads on to another
  modern life leaves very little room for {good_thing} | a casual chat can sometimes reveal more than a formal meeting would
  {health_topic} is a field in which the advice seems to change every year | the speakers stressed the importance of {health_topic}
  understanding {health_topic} helps people to make informed choices | the body and the mind are more closely linked than most people think
  there were so many things to think about: the timing, the cost, and the people | the risks have to be weighed against the benefits
  {pastime} demands not only {good_thing} but also {good_thing} | what works for one person may do nothing at all for another
  the lack of {good_thing} at {gathering} was hard to miss | it's remarkable how quickly {bad_thing} can take over a whole group
  this kind of {bad_thing} can lead to poor decisions and sleepless nights | everyone brought a story of their own to {gathering}

# What a sentence ends with. None of these can be read alone.
trailing: |
  , which left me feeling {felt} | , leaving little room for {good_thing} | , making it hard to concentrate on anything else
  , bringing {good_thing} and {good_thing} along the way | , adding to the {good_thing} that comes with practice
  , especially when {bad_thing} sets in | , such as at {gathering} or during {gathering} | , not to mention {bad_thing}
  , as if the ground had shifted under my feet | , rather than chasing after {good_thing} | , hoping to find {good_thing}
  , with all of {bad_thing}, {bad_thing}, and {bad_thing} that this involves | , building {good_thing} and easing {bad_thing}
  , from {pastime} to {pastime} and everything in between | , whether at home, at work, or among friends
  , as it has taught me a lot about {good_thing} | , and that has made all the difference | , but it never quite worked out
  , showing just how much {good_thing} matters | , turning a simple plan into a real ordeal | , which is easier said than done
  , not only for {good_thing} but also for {good_thing} | , allowing me to slow down and take stock of things
  , in order to gain {good_thing} and keep {bad_thing} at bay | , where people swap tips, stories, and advice
  , despite {bad_thing} and {bad_thing} | , opening the door to {good_thing} | , no matter how carefully things are planned
  , including {good_thing}, {good_thing}, and {good_thing} | , even on days when nothing seems to go right
  ; it was a lot to take in all at once | , so that there is time to rest and reflect | , and ended up rethinking the whole idea

prose: |
  {fronted} {recounts} | {recounts}{trailing} | {fronted} {recounts}{trailing} | {recounts}{trailing}{trailing}

reflects: |
  {fronted} {observes} | {observes}{trailing} | {fronted} {observes}{trailing}

# A question to which a yes restricts nothing
asks_lightly: |
  Have you tried {pastime} lately? | Did you go to {gathering}? | Are you still enjoying {pastime}? | Do you read about {health_topic}?
  Have you been keeping up with {wholesome}? | Did {gathering} help at all? | Have you met anyone new through {pastime}?
