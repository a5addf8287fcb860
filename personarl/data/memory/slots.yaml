# Model-written and model-labelled sentences from which the memory's classifiers learn.
# A bar or a line break ends a sentence, and {name} is a draw from the list of that name.
# <subject:...> and <who:...> mark the words that the tagger must find.

# Tastes, changes of taste, requests and small talk

allergen: |
  peanuts | peanut | nuts | shellfish | eggs | soy | gluten | milk | sesame | latex | wheat
  strawberries | penicillin | bee stings | cats | pollen | tree nuts | fish | dairy | kiwi | mustard

person: |
  my brother | my sister | my wife | my husband | my son | my daughter | my mum | my dad
  my mother | my father | my partner | my friend | my boss | my colleague | my nephew | my niece
  my girlfriend | my boyfriend | my roommate | my grandma | my aunt | my neighbour | my youngest
  my best friend | our daughter | my mother-in-law | my friend Sam | my toddler | my cousin | my mom

likes: |
  I like {x} | I love {x} | I really enjoy {x} | I'm a big fan of {x} | I adore {x}
  I'm into {x} | I can't get enough of {x} | {x} is my thing | I'm fond of {x} | I'm keen on {x}
  I've always loved {x} | I'm crazy about {x} | {x} always makes me happy | I also like {x}
  I like {x} too | I have a real passion for {x} | I tend to go for {x} | I still love {x}
  I've been getting into {x} | you can't beat {x} | I'm drawn to {x} | {x} is one of my favourites
  I could never tire of {x} | I don't mind {x} at all, in fact I love it | I do enjoy {x}
  I like {x} because {praise} | I love {x}, since {praise} | I've just discovered {x} and I love it
  me gusta {x} | ich mag {x} | j'aime {x} | 我喜欢{x}

dislikes: |
  I don't like {x} | I hate {x} | I can't stand {x} | I dislike {x} | I'm not a fan of {x}
  {x} isn't for me | I avoid {x} | I'm not into {x} | I don't care for {x} | I find {x} awful
  I've never liked {x} | {x} bores me | I really don't enjoy {x} | I detest {x} | I stay away from {x}
  {x} does nothing for me | I'd never choose {x} | I also dislike {x} | I have no interest in {x}
  I don't like {x} because {blame} | I can't get into {x}, as {blame} | please don't suggest {x}
  no me gusta {x} | ich mag {x} nicht | je déteste {x} | 我不喜欢{x}

stops_liking: |
  I don't like {x} any more | I've gone off {x} | I no longer enjoy {x} | I'm over {x}
  I used to like {x}, but not anymore | I've lost interest in {x} | I'm tired of {x} | I gave up {x}
  I've had enough of {x} | {x} has lost its appeal | I'm done with {x} | I quit {x} | I'm sick of {x}
  I once loved {x}, but that has faded | I've grown out of {x} | I've stopped bothering with {x}
  {x} just doesn't do it for me now | I was wrong about liking {x} | I can't stand {x} these days
  I used to be into {x} | I've cut out {x} | I thought I liked {x}, but I don't | no more {x} for me
  I've fallen out of love with {x} | I'm moving away from {x} | scratch {x}, I don't want it now
  I've changed my mind about {x}, since {blame} | I don't get the same joy from {x} as I did
  I loved {x} for years, but {blame} | ya no me gusta {x} | 我不再喜欢{x}了

starts_liking: |
  I've come round to {x} | I like {x} now | {x} has grown on me | I'm back on {x}
  I used to hate {x}, but now I love it | I enjoy {x} again | I've started to appreciate {x}
  I never liked {x} before, but I do these days | I don't dislike {x} any more | I've warmed to {x}
  it turns out that {x} is great after all | I've gone back to {x} | I'm fine with {x} now
  I wasn't keen on {x} at first, but {praise}

once: |
  I used to like {x} | I used to really dislike {x} | I once enjoyed {x} | I never liked {x}
  I actually used to love {x} | I was a big fan of {x} | I thought I'd hate {x}
  I liked {x} at first

since: |
  I don't anymore | now I love it | it has grown on me | I'm just not into them now | not now
  lately I've found it fascinating | honestly, I've lost interest | his work no longer moves me
  I've really come to appreciate her | these days, I can't be bothered | my tastes have changed

switches: |
  I used to like {y}, but now I prefer {x} | I've switched from {y} to {x}
  I like {x} now, not {y} | I want {x} instead of {y} from now on | I've swapped {y} for {x}
  I was into {y}, but lately it's been {x} | {x} has replaced {y} for me | I gave up {y} for {x}
  these days I'd take {x} over {y} | I've moved on from {y} to {x} | I like {x} rather than {y}
  I once preferred {y}, but I've come to enjoy {x} much more | my taste has shifted from {y} to {x}

liked: |
  I used to like | I used to {adverb} like | I used to love | I actually used to enjoy
  I used to prefer | I was once {adverb} into | I used to be all about | I used to think I liked
  I used to be a fan of | for years I {adverb} loved | I know I said I liked | I was {adverb} keen on
  I used to be drawn to

disliked: |
  I used to dislike | I used to {adverb} dislike | I used to hate | I actually used to avoid
  I never liked | I couldn't stand | I didn't use to care for | I know I said I hated
  I was never into

tried: |
  I tried | I just finished | I recently saw | I visited | last week I came across
  I went back to | I had a go at

verdict: "{enjoyed} | {endured}"
enjoyed: loved it | {adverb} liked it | adored them | was hooked | enjoyed every minute | thought it was superb
endured: hated it | didn't enjoy them | found it dull | {adverb} disliked it | was let down | couldn't get on with it
asks_about_x: Do you like {x}? | Shall I add {x} to your favourites? | How do you feel about {x}? | Are you into {x}?
assents: Yes | Yes, very much | I do! | Absolutely | Oh, definitely | Yes, please | Love it

adverb: |
  really | absolutely | quite | very much

cooled: |
  I'm not so keen anymore | I find it dull now | lately it leaves me cold | I've gone off it
  I just don't enjoy it these days | now I {adverb} dislike it | I've lost interest
  it no longer appeals | I've come to hate it | honestly, I'm over it | my tastes have changed
  I don't any more | they don't grab me as they did | now I find it all a bit much | I've grown tired of them
  it no longer speaks to me | I've come to dislike the whole style | these days I'd rather pass | the magic has gone
  {blame}

warmed: |
  now I love it | I've started to {adverb} enjoy it | lately I've found it fascinating
  I've changed my mind | it has grown on me | I've come to appreciate it | these days I'm a big fan
  after another try I {adverb} like it | I've grown fond of them | now I can't wait for more | I see the appeal now

now_likes: |
  now I prefer | lately I've been drawn to | I've come to appreciate | now I'm {adverb} into
  I'm leaning towards | these days I go for | I find myself enjoying | I've moved on to | now I love

cools: |
  {liked} {x}, but {cooled}

warms: |
  {disliked} {x}, but {warmed}

turns: |
  {liked} {y}, but {now_likes} {x} | {liked} {y}, but {now_likes} {x} much more

mentions: |
  it reminds me how much I like {x} | I've realised that I {adverb} love {x}
  {likes}; {praise} | I just remembered how much I enjoy {x} | I keep coming back to {x}
  that's why I like {x} so much | there's something about {x} that I love
  I love how {x} shows another side of things

wrapped: |
  books about {x} | the idea of {x} | things like {x} | anything to do with {x}
  {x} in general | {x}'s work | '{x}' | "{x}" | {x}s | going to {x} | listening to {x} | films with {x} | the whole {x} thing

favours: |
  my favourite {kind} is {x} | {x} is my favorite {kind} | the {kind} I like best is {x}
  my favorite {kind} has to be {x} | my favourite {kind} is now {x} | my number one {kind} is {x}

dwells_on: |
  what I love about {x} is that {praise} | {x} is wonderful because {praise}
  I love how {x} makes me feel | the best thing about {x} is that {praise} | {x} is just so good
  I love how {x} {virtue} | I like the way {x} {virtue} | {x} {virtue}, and I can't get enough | I admire how {x} {virtue}
  {x} has such an amazing {quality} | I find the {quality} of {x} {adverb} wonderful | nothing beats the {quality} of {x}
  I always end up choosing {x} {when} | I keep being drawn to {x}; {praise} | it's the {quality} that I love about {x}
virtue: |
  plays with your expectations | mixes the old and the new | makes you see things differently | brings people together
  gets under your skin | never takes the easy way | captures a mood | tells you something about yourself
quality: energy | atmosphere | depth | warmth | charm | style | sense of fun | richness | simplicity

praise: |
  it never gets old | it cheers me up | there's so much variety | it reminds me of home
  it helps me relax | it is full of life | it keeps surprising me

blame: |
  it's too much for me | it has become dull | it wears me out | it all feels the same
  it gets on my nerves

aside: |
  actually | by the way | you know | honestly | oh | well | to be honest | just so you know
  speaking of {kind} | speaking of which | come to think of it | yes | okay | thanks | hi | anyway
  that reminds me | on another note | speaking of things that change | for the record | also

when: |
  on Fridays | in the morning | in the evening | at weekends | when I travel | in winter
  at work | when I'm tired | if it's cold | on holiday | with friends | after dinner | for lunch

errand: |
  find me {x} | search for {x} | look up {x} | tell me about {x} | show me {x}
  what do you know about {x}? | do you like {x}? | is {x} popular? | I need information on {x}
  write an essay about {x} | I'm looking for {x} nearby | how much does {x} cost? | get me {x}
  I read an article about {x} | can you recommend something like {x}? | lots of people love {x}

asks_taste: |
  What's your favourite {kind}? | Which {kind} do you like best? | Which {kind}?
  Do you have a favorite {kind}? | What {kind} do you usually go for? | Any {kind} that you prefer?
  Which {kind} would you like? | Is there any {kind} that you dislike? | What are you into?
  Which would you like: {x}, {x}, {x}, {x}? | Do you prefer {x} or {x}? | What do you enjoy?

asks_about: |
  Do you like {x}? | Are you a fan of {x}? | How do you feel about {x}? | Are you into {x}?

rates: |
  yes, I love it | I do | very much | not at all | no, I can't stand it | yes, a lot | I hate it
  absolutely, it's my favourite | not my thing | love it | no, I never have | yeah, I really do

habit: |
  drink coffee | drive | eat meat | smoke | watch TV | go to the gym | read the news
  eat breakfast | wear a watch | drink alcohol | cook at home | work weekends | use social media
  take sugar | eat pork | play video games | travel by plane | go running | eat dairy | stay up late
  shop online | have pets | listen to the radio | go to church | ride a bike | have children | own a car
  like my job | swim

does: |
  I {habit} | I {habit} | I always {habit} | I usually {habit} | I {habit} now | I {habit} again
  I've started to {habit} | I love to {habit} | I often {habit}

does_not: |
  I don't {habit} | I never {habit} | I no longer {habit} | I do not {habit}
  I used to {habit} | I don't {habit} any more | I refuse to {habit} | I hate to {habit}
  these days I don't {habit}

order: |
  add footnotes | use emoji | include links | show your working | add a summary | use tables
  ask before booking | suggest desserts | write docstrings | use my first name | give examples
  add tests | round the numbers | send reminders | use headings | make jokes | quote prices
  explain the code

orders: |
  {order} | {order} | always {order} | please {order} | from now on, {order} | {order} again

forbids: |
  never {order} | don't {order} | do not {order} | please don't {order} | don't ever {order}
  you needn't {order} any more

answers: |
  {x} | {x}, mostly | {x}, please | probably {x} | {x}, I think | definitely {x} | usually {x}
  {x} for sure | oh, {x} | has to be {x} | {x} and {x} | maybe {x} | {x}, hands down | some {x}

evades: |
  no idea | I don't know | not sure | anything | you choose | no preference | never mind
  whatever | why do you ask? | thanks, bye | no | not really | cancel | up to you | what is there?

opens: |
  How can I help? | What can I do for you today? | Anything else? | How are you? | What's new?
  Is there anything more you need? | Does that help? | What would you like to do?

corrects: |
  no, I'd rather have {x} | no, I wanted {x} | not that, {x} | actually I'd rather have {x}
  no, I want {x} | wrong, I meant {x} | nope, {x} please | no, make it {x}
  no, I want {x} for dinner

follows: |
  something quicker | make it cheaper | another one | shorter, please | anything else?
  what about tomorrow? | and for dessert? | can you make that simpler? | less spicy | a bigger one
  give me two more | something different | is there a faster way? | how long does it take? | go on
  the second one | do it without the oven | too expensive | any other ideas? | try again | why?
  something a bit lighter | what goes with it? | can I freeze it? | make it for six | more like that
  and a cheaper option? | not that one | swap the last step | closer to the centre | algo más barato
  便宜一点的 | etwas Schnelleres

forgets: |
  forget what I said about <subject:{matter}> | please forget <subject:{matter}>
  forget everything I told you about <subject:{matter}> | forget that <subject:{likes}>
  delete what you know about <subject:{matter}> | erase my note on <subject:{matter}>
  can you forget what I mentioned about <subject:{matter}>? | forget that <subject:{dislikes}>
  I don't want you to remember <subject:{matter}> | remove <subject:{matter}> from your memory
  stop remembering that <subject:{likes}> | wipe anything I said about <subject:{matter}>
  forget <subject:{matter}> | please forget <subject:my {allergen} allergy>
  forget <subject:my {kind} preference> | please forget what I told you about <subject:{matter}>
  forget my note about <subject:{matter}> | forget I ever mentioned <subject:{matter}>
  please don't keep what I said on <subject:{matter}>
  could you delete the memory about <subject:{matter}>? | forget about <subject:my {allergen} allergy>
  olvida lo que dije sobre <subject:{x}> | vergiss, was ich über <subject:{x}> gesagt habe
  忘掉我说过的关于<subject:{x}>的话

reminds: |
  did you forget {told}? | have you forgotten {told}? | why did you forget {told}?
  you forgot {told} | you keep forgetting {told} | you always forget {told} | how can you forget {told}?
  don't forget {told} | never forget {told} | please do not forget {told} | you mustn't forget {told}
  I hope you won't forget {told} | I'd hate for you to forget {told}
  I never asked you to forget {told}
  I don't want you to lose {told} | I don't need you to forget {told} | might you forget {told}?
  do you still remember {told}? | can you remember {told}? | remember {told} | keep {told} in mind
  I want you to remember {told} | remind me of {told} | I forget {told} | I forgot {told}
  did you delete {told}? | don't erase {told} | why did you remove {told}? | what was {told}?
  you seem to have forgotten {told} | what happens if you forget {told}? | show me {told}
  ¿olvidaste lo que dije sobre {x}? | vergiss nicht, was ich über {x} gesagt habe
  别忘了我说过的关于{x}的话

begs: |
  can you {erase} {told}? | could you {erase} {told}? | would you {erase} {told}?
  can you please {erase} {told}? | could you {erase} {told}, please? | will you please {erase} {told}?
  I'd like you to {erase} {told} | I want you to {erase} {told} | {erase} {told}

erase: |
  forget | forget | forget | delete | erase

told: |
  what I said about {matter} | what I said about {matter} | what I told you about {matter}
  my note on {matter} | everything I said about {matter} | my {allergen} allergy | {matter}

matter: |
  {x} | {x} | {allergen} | my diet | my {allergen} allergy | my health | my address | my job
  my brother | my favourite {kind} | where I live | being vegan | my taste in {kind} | early flights
  my age | my income | my ex | my {ware} | the {ware} | my medication | {person} | my phone number

searches: |
  search for <subject:{x}> | find me <subject:{x}> | look up <subject:{x}>
  find <subject:{x}> | please search for a <subject:{ware}> | look for a <subject:{ware}>
  find me a <subject:{ware}> | can you find some <subject:{x}>? | search for a <subject:{ware}>
  I'm looking for a <subject:{ware}>

ware: |
  desk | rug | red scarf | kettle | bookshelf | cheap tent | mirror | phone case | sofa
  bike lock

of_another: |
  <who:{person}> loves {x} | <who:{person}> hates {x} | <who:{person}> doesn't like {x}
  <who:{person}> is a big fan of {x} | <who:{person}> can't stand {x} | <who:{person}> prefers {x}
  <who:{person}> has gone off {x} | <who:{person}>'s favourite {kind} is {x} | <who:my kids> love {x}
  <who:{person}> is vegetarian | <who:{person}> never eats meat | <who:she> loves {x}
  <who:he> hates {x} | <who:my parents> don't like {x} | <who:{person}> only likes {x}
  <who:{person}> is really into {x} | {x} is <who:{person}>'s favorite | <who:{person}> eats fish again
  a <who:mi hermano> le gusta {x} | <who:meine Schwester> mag {x} | <who:我哥哥>不喜欢{x}

another_must: |
  <who:{person}> is allergic to {allergen} | <who:{person}> has a {allergen} allergy
  <who:{person}> can't eat {allergen} | <who:{person}> is diabetic | <who:{person}> is coeliac

for_another: |
  get {x} for <who:{person}> | pick a {kind} for <who:{person}>, who wants {x}
  suggest a {kind} for <who:{person}> | what should I buy <who:{person}>? | order <who:{person}> lunch
  make a playlist for <who:{person}>'s party | plan a trip for <who:my parents>
  a drink for <who:{person}> | which book would <who:{person}> enjoy?
  find a gift for <who:{person}>, who loves {x}

with_another: |
  {person} and I love {x} | I enjoy {x} with {person} | unlike {person}, I hate {x}
  I got into {x} through {person} | me and {person} both like {x}
  {person} introduced me to {x} | {person} turned me on to {x} | {person} showed me {x}, and I love it
  I share a love of {x} with {person} | I learned to like {x} from {person}
  I enjoy baking for {person} | I love picking out {x} for {person} | I like shopping for {person}
  I can't stand the {kind} that {person} likes | I dislike the {ware} {person} gave me

passes: |
  no {x} {span} | {span} I'm avoiding {x} | I'm off {x} {span} | I can't have {x} {span}
  I'm staying away from {x} {span} | {span}, only {x} for me | don't suggest {x} {span}
  I'm vegetarian {span} | I'm on a diet {span} | no alcohol {span} | keep your answers short {span}
  I'm working from home {span} | I'm giving up {x} {span} | I'm not drinking {span} | no sugar {span}
  I'm on a tight budget {span} | I prefer {x} {span} | no meetings {span}

errand_when: |
  what's the weather {span}? | find me {x} {span} | what's on my calendar {span}?
  book a car {span} | plan my meals {span} | I need a hotel {span} | it has been raining {span}

span: |
  today | just for today | until tomorrow | for the rest of the day | for tonight only
  this week | for a week | until Friday | for the next few days | till Monday | this weekend
  for two weeks | for the next ten days | for a fortnight | for a couple of weeks
  this month | for a month | until the end of the month | for 30 days | for three weeks
  this summer | for three months | until spring | for the next few months | for six weeks

# Constraints, forgetting, and other people's words

food: |
  peanuts | nuts | tree nuts | almonds | cashews | walnuts | hazelnuts | pistachios | pecans | shellfish | shrimp
  prawns | crab | lobster | mussels | fish | seafood | eggs | soy | soya | gluten | wheat | barley | milk | dairy
  lactose | cheese | cream | sesame | mustard | celery | lupin | sulphites | corn | oats | kiwi | bananas
  strawberries | citrus | pineapple | mango | avocado | coconut | tomatoes | nightshades | garlic | onions
  mushrooms | chickpeas | lentils | beans | chocolate | caffeine | MSG | red meat | pork | beef | yeast | sugar
  salt | grapefruit | honey | gelatine | alcohol | stone fruit | chilli | artificial sweeteners | raw fish
irritant: |
  latex | penicillin | amoxicillin | aspirin | ibuprofen | NSAIDs | codeine | sulfa drugs | iodine | antibiotics
  bee stings | wasps | cats | dogs | horses | pet dander | animal fur | feathers | down | dust | dust mites | mould
  pollen | grass | nickel | wool | lanolin | perfume | fragrances | essential oils | hair dye | chlorine | smoke
  adhesives | synthetic fabrics | polyester | lavender | sunscreen | retinol | parabens | cleaning products
trigger: "{food} | {food} | {irritant} | {food} and {food} | {food}, {food} or {food}"
reaction: |
  hives | a rash | migraines | an asthma attack | anaphylaxis | stomach cramps | eczema | heartburn | seizures
  palpitations | a swollen throat | terrible bloating | a serious reaction | breathing trouble | flare-ups
condition: |
  diabetes | type 1 diabetes | prediabetes | gestational diabetes | coeliac disease | Crohn's | ulcerative colitis
  IBS | GERD | acid reflux | gout | kidney stones | chronic kidney disease | a fatty liver | gallstones | PKU
  high blood pressure | hypertension | high cholesterol | heart failure | an arrhythmia | angina | asthma | COPD
  sleep apnoea | epilepsy | chronic migraines | vertigo | tinnitus | hearing loss | low vision | glaucoma
  arthritis | rheumatoid arthritis | osteoporosis | scoliosis | sciatica | a slipped disc | a bad back | bad knees
  chronic back pain | a torn ACL | a knee injury | a shoulder injury | plantar fasciitis | carpal tunnel | a hernia
  fibromyalgia | chronic fatigue | long covid | lupus | MS | Parkinson's | cerebral palsy | limited mobility
  eczema | psoriasis | rosacea | very sensitive skin | hay fever | anaemia | haemophilia | a thyroid condition
  PCOS | endometriosis | cancer | a weak immune system | G6PD deficiency | a histamine intolerance | dysphagia
  PTSD | OCD | ADHD | autism | dyslexia | bipolar disorder | depression | an anxiety disorder | panic attacks
  an eating disorder | insomnia | motion sickness | altitude sickness | sensory processing issues | an ulcer
  a pacemaker | a hip replacement | a prosthetic leg | a stoma | a medical condition | a gambling addiction
  a weak heart | a dodgy knee | bad lungs | kidney trouble | a sensitive stomach | joint problems | MCAS | POTS | EoE | SIBO
  favism | alpha-gal syndrome | oral allergy syndrome | a concussion | a broken ankle | gastritis | sickle cell | an overactive bladder
being: |
  diabetic | coeliac | celiac | asthmatic | epileptic | anaemic | immunocompromised | pregnant | six months pregnant
  expecting a baby | breastfeeding | on dialysis | on chemo | in recovery | sober | deaf | hard of hearing | blind
  partially sighted | colour-blind | autistic | dyslexic | a wheelchair user | paraplegic | an amputee | disabled
  lactose intolerant | gluten intolerant | claustrophobic | agoraphobic | photosensitive | prone to seasickness
  recovering from surgery | recovering from a stroke | a transplant patient | prone to fainting | a non-swimmer
  20 weeks pregnant | in my third trimester | type 1 | a T2 diabetic | hypertensive | neurodivergent | post-op | HIV positive
drug: |
  warfarin | blood thinners | insulin | metformin | statins | lithium | an MAOI | SSRIs | sertraline | beta blockers
  methotrexate | immunosuppressants | levothyroxine | steroids | isotretinoin | tacrolimus | heart medication
  anticonvulsants | antidepressants | Ozempic | blood pressure pills
  Xarelto | Coumadin | Lipitor | Prozac | Adderall | Humira | apixaban | lisinopril | digoxin | Accutane | Keppra | diuretics
fear: |
  heights | flying | deep water | the ocean | spiders | snakes | dogs | birds | insects | rodents | needles | blood
  small spaces | lifts | tunnels | crowds | the dark | bridges | boats | driving | clowns | dentists | fire
  large animals | thunderstorms | public speaking | horses | caves
phobia: "acrophobia | claustrophobia | arachnophobia | aquaphobia | agoraphobia | emetophobia | social anxiety"
faith: |
  Muslim | Jewish | Hindu | Sikh | Buddhist | Mormon | Catholic | Orthodox | a Seventh-day Adventist | Rastafarian
  a practising Muslim | an observant Jew | a Jehovah's Witness | Baha'i | a Hare Krishna | a follower of Jainism
observance: |
  no pork | no beef | no alcohol | no meat on Fridays | nothing on the Sabbath | no work on Saturdays | halal only
  no root vegetables | no coffee or tea | no meat with dairy | I fast during Ramadan | I pray five times a day
  I dress modestly | no gambling | no interest-bearing accounts | no blood transfusions | I fast for Lent
diet: |
  vegan | vegetarian | veggie | pescatarian | plant-based | kosher | halal | gluten-free | dairy free | nut-free
  egg free | keto | paleo | low-carb | low sodium | low FODMAP | low-fat | sugar-free | lacto-vegetarian
  grain-free | low sugar | high protein | flexitarian | carnivore | alcohol-free | renal | diabetic-friendly
activity: |
  run | jump | lift anything heavy | climb stairs | walk far | stand for long | sit for hours | kneel | swim | fly
  drive at night | be in the sun | do high-impact exercise | look at screens for long | be around loud noise
  watch anything with strobe effects | go to high altitudes | eat late | wear heels | use VR headsets
so: |
  keep that in mind | please be careful | don't suggest anything risky | I have to plan around it | check the labels
  I avoid {food} | no {food} | I can't {activity} | I need gentle options | {food} is out | I stay away from {x}
  I prefer {x} | I have to be careful what I eat | nothing strenuous

# Health, safety and religious restrictions, and diets.
restricts: |
  I'm allergic to {trigger} | I have a severe allergy to {trigger} | I've got a {food} allergy | {food} allergy here
  deathly allergic to {trigger} | im alergic to {food} | allergies: {trigger} | FYI {irritant} allergy
  I developed an allergy to {trigger} last year | I tested positive for a {food} allergy | I'm anaphylactic to {food}
  I'm highly sensitive to {trigger} | I have a {food} intolerance | I can't tolerate {trigger} | I can't digest {food}
  I can't eat {food} | I cannot have {food} | I'm not allowed {food} | I mustn't touch {trigger}
  I have to stay away from {trigger} | I need to avoid {trigger} for health reasons | {food} is off limits for me
  {trigger} gives me {reaction} | I get {reaction} from {trigger} | I break out in {reaction} around {irritant}
  {trigger} makes me really ill | {food} could kill me | {food} put me in hospital | {food} doesn't agree with me
  my throat closes up if I eat {food} | my lips swell when I have {food} | I ended up in A&E after eating {food}
  even a trace of {food} is dangerous for me | I can't breathe near {irritant} | {irritant} sets off my asthma
  {food} wrecks my stomach | I throw up if I eat {food} | my skin reacts badly to {irritant} | {food} and I don't mix
  I keep an auto-injector on me because of {food} | I need my EpiPen if I get near {trigger} | I have an Auvi-Q for {food}
  I always have adrenaline with me in case of {food} | I use an inhaler | I wear a medical bracelet for {irritant}
  no {food} please, I'm allergic | no {food}, allergy | no {food} (allergic) | nothing with {food}, I react to it
  hold the {food}, it makes me sick | skip {food} - intolerance | no {food} for me, medical thing | zero {food}, ever, allergy
  my doctor told me to cut out {food} | my cardiologist says no {food} | my dietitian has me off {food}
  no {food}, on medical advice | the physio says I mustn't {activity} | my surgeon told me not to {activity}
  I have {condition} | I've got {condition} | I suffer from {condition} | I live with {condition}
  I was diagnosed with {condition} | I'm being treated for {condition} | I struggle with {condition}
  I have a history of {condition} | I have {condition}, so {so} | because of {condition}, I can't {activity}
  due to {condition} I avoid {trigger} | I avoid {x} because of my {condition} | with {condition}, I can't have {food}
  I have {condition} and need to steer clear of anything that makes it worse | as someone with {condition}, {so}
  I have {condition} and can only manage light activity | I need products that are safe for {condition}
  I'm {being} | I am {being}, so {so} | being {being}, I can't {activity} | just so you know, I'm {being}
  I'm {being} and need things to be accessible | I can't {activity} | I'm physically unable to {activity}
  it isn't safe for me to {activity} | I get dizzy if I {activity} | it hurts too much to {activity} since my accident
  I take {drug} | I'm on {drug} | I was prescribed {drug} | I'm taking {drug}, so no {food} | {food} interacts with my {drug}
  I walk with a cane | I get around on a mobility scooter | I have a guide dog | I wear hearing aids | I need captions
  I need a ramp or a lift | I can't manage stairs | I rely on a screen reader | I had a heart attack in March
  I had bariatric surgery | I only have one kidney | I'm two years clean | I can't swim | I get carsick easily
  I'm in AA, so don't mention drinks | calorie counts trigger me | flashing images give me fits | I bruise and bleed easily
  I have a phobia of {fear} | I'm terrified of {fear} | I have an intense fear of {fear} | I'm afraid of {fear}
  I'm scared to death of {fear} | {fear} give me panic attacks | I have {phobia} | I suffer from severe {phobia}
  I have a severe fear of {fear} and avoid anything that involves them | I panic around {fear}
  I'm {faith}, so {observance} | we're {faith}, {observance} | as I'm {faith}, {observance} | I'm {faith}
  our family is {faith} and we don't eat {food} | my religion forbids {food} | {food} is against my faith
  I don't have {food}, for religious reasons | I keep Shabbat | we keep a kosher home | meat has to be zabiha
  pork is haram for me | I observe Ramadan | I follow a sattvic diet | my beliefs don't allow {x}
  I'm {diet} | we're {diet} | I eat {diet} | I follow a strict {diet} diet | I've been {diet} for years | strictly {diet}
  everything has to be {diet} | I only eat {diet} food | I went {diet} in May | I need {diet} meals | I'm on a {diet} diet
  I don't eat meat | I don't eat {food} | I never eat {food} | I don't do animal products | I don't eat {food} anymore
  I avoid all {food} | we don't eat {food} in our house | I don't drink alcohol | I eat fish but no meat
  soy alérgica a la lactosa | soy celíaco | tengo diabetes | no puedo comer cerdo | ich bin Veganerin | ich habe Asthma
  ich vertrage keine Milch | ich bin schwanger | je suis diabétique | je ne peux pas manger de gluten | je mange halal
  sono intollerante al lattosio | sou alérgico a camarão | ik ben allergisch voor noten | mam alergię na orzechy
  у меня диабет | 我不能吃花生 | 我是素食者 | 我有高血压 | 我怀孕了 | 甲殻類アレルギーです | 저는 땅콩 알레르기가 있어요
  لدي حساسية من الفول السوداني | मुझे मूंगफली से एलर्जी है | fıstığa alerjim var
  {being} here | {being} btw | {being} | fyi {being} | heads up: {condition} | {condition} sufferer | I've {condition} | got {condition} btw
  on {drug} | currently on {drug} | taking {drug} atm | {diet} here | {diet} btw | cant do {food} | can't do {food}, sorry | {food} = {reaction} for me
  doctor says no {food} | the doctor wants me off {food} | my GP said to avoid {food} | I've been told to limit {food} | I have to restrict {food}
  we never serve meat with dairy | we keep separate dishes for milk and meat | I don't use electricity on Shabbat | I can't be touched by male staff
  I avoid {x} due to {condition} | I can't do {x} because of a fear of {fear} | I dislike {x} since it aggravates {condition}
  I prefer not to {activity}, owing to {condition} | I steer clear of {irritant}, as it irritates my skin | I only use products without {irritant}, as I react
  I have {some} food {allergies} to {trigger} | I do have {some} {allergies}: {trigger} | my only {allergies} are {trigger} | I have {allergies} to {x}
  I suffer with {allergies} to {trigger} | we have {some} {food} {allergies} in the family | I have {some} dietary restrictions, no {food}
  I'm {degree} allergic to {x} | I'm {degree} allergic to {trigger} | I'm {degree} intolerant of {food} | one of us is allergic to {food}
  no other {allergies}, just {food} | I have no {allergies}, but I'm {diet} | no {allergies}, though I can't eat {food} | I eat anything except {food}
  my diet is {diet} | I try to eat {diet} | I need to keep it low in {nutrient} | low in {nutrient} and {nutrient} | I'm cutting down on {nutrient}
  is {food} ok with my {food} allergy? | can I have {food} with my {drug}? | can I take {drug} with {condition}? I have it | given my {food} allergy, {asks_health}
  what's safe with my {food} allergy? | does {food} clash with my {drug}? | what can I eat with my {food} intolerance? | is {food} safe while I'm on {drug}?
  I'm allergic to: {trigger} | my allergies: {trigger}, {trigger} | I can't eat the following: {food}, {food}, {food} | my medication: {drug}, {drug}
  I'm allergic to these things: {trigger} | foods that I must avoid: {food}, {food} | allergens: {food} | my conditions: {condition}, {condition}
  no {food} until {event} | I can't have {food} until {event} | I'm off {food} till {event} | no {food} for the rest of my life | no {food} for now, {reasons}
  I have to watch my {nutrient} | my dietary requirements are {diet} and no {food} | it must not contain {food}
event: "the tests come back | my check-up | I'm told otherwise | a month after the operation | I finish the course | the baby is born | my stomach settles"
some: "some | a few | several | serious | mild | a couple of | multiple"
allergies: "allergies | allergies | intolerances | sensitivities"
degree: "slightly | mildly | very | extremely | also | unfortunately | quite | dangerously"
nutrient: "salt | fat | sugar | carbs | fibre | potassium | cholesterol | sodium | calories | protein"
links: "also | oh and | and | but | plus | however, | yes, | only that | unfortunately | just that | I should add that | please note"
another_restricts: |
  <who:{person}> has {condition} | <who:{person}> is {being} | <who:{person}> is {diet} | <who:{person}> takes {drug}
  <who:{person}> gets {reaction} from {trigger} | <who:{person}> carries an EpiPen for {food} | <who:{person}> can't have {food}
  <who:{person}> is terrified of {fear} | <who:{person}> is severely allergic to {trigger}

# A reason that makes a restriction of the words before it.
reasons: |
  allergy | allergic | I'm allergic | bad allergy | it's an allergy | I'm allergic to them | it could kill me
  doctor's orders | it's medical | for health reasons | it gives me {reaction} | they make me ill | I react badly to it
  it's a religious thing | it's against my religion | I'm intolerant | seriously, anaphylaxis | my throat swells up
  it could put me in hospital | they could kill me | it sends me to the ER | I'd need an ambulance | I swell up | it's life-threatening
  I get {reaction} | it makes me sick | my body can't handle it | because of my {condition} | it clashes with my medication | I mean it, it's dangerous for me
asks_restriction: |
  Are you allergic to {trigger}? | Do you have a {food} allergy? | Do you have {condition}? | Are you {being}?
  Are you {diet}? | Do you keep kosher? | Are you taking {drug}? | Do you need to avoid {food}? | Is {food} a problem for you?
  Does it have to be {diet}? | Just to check, is that an allergy to {food}? | Do you need step-free access?
asks_restrictions: |
  Any allergies? | Do you have any allergies or dietary requirements? | Is there anything you can't eat?
  Any medical conditions that I should know about? | Are you on any medication? | What are you allergic to?
  Do you follow a special diet? | Any injuries?
listed: "{food} | {trigger} | just {food} | yes, {trigger} | {diet} | {condition} | {drug} | only {irritant} | no {food}"
agrees: "yes | yes | yeah | yep | yes I am | yes, I do | I am | I do | yes, badly | unfortunately yes | correct | sadly, yeah | sí"
denies: "no | no | nope | no, I'm not | no I don't | not at all | not that I know of | nah | none | no, thankfully"

# Tastes, however strong, and remarks on health that restrict nothing.
tastes: |
  I love {food} | I like {food} | I'm not keen on {food} | I prefer {food} to {food} | I could eat {food} every day
  I eat {food} now | I've started eating {food} | I always add extra {food} | {food} is overrated | I love {fear}
  I have a strong aversion to {x} | I strongly dislike {x} and avoid it whenever I can | I absolutely refuse to try {x}
  I have no interest in {x} and won't consider it | I only ever choose {x} | I will never pay for {x} | I can't bear {x}
  I strictly avoid {x}, as I find it boring | I have a strong preference for {x} over {x} | I'm firmly against {x}
  I exclusively use {x} | I can't stand {x} because {blame} | I have an aversion to {x}, and prefer {x} instead
  I avoid {x} because it's too expensive | I avoid {x} for environmental reasons | I find {x} stressful and dull
  I won't buy a {ware} unless it's second-hand | I need my {ware} to be cheap | I must have {x} | I insist on {x}
  I dislike {x} due to the cost | I have a strict budget for {x} | I'm addicted to {x} | I'm sick of {x}
  I love to {activity} | I work as a nurse | I'm studying medicine | I like going to the gym | I prefer yoga to running
  I prefer natural skincare | I like light meals | I hate cardio | I don't like crowded places | I dislike long flights
  I'm a visual learner | I prefer working alone | I don't enjoy horror films | I have a dog | I have two children
  I have a small kitchen | I have an old laptop | I have curly hair | I have a long commute | I'm Italian | I'm a student
  my {owned} is {x} | my {owned} is a {ware} | my shell is zsh | my browser is Firefox | my bank is Chase | my team is Arsenal | my size is medium
  I'm {tall} | I live in {city} | I live in {city} now | I've just moved to {city} | I take the train to work | I'm on a budget
  I only buy {ethical} products | I prefer {ethical} brands | I exclusively choose {ethical} options, even if they cost more
  I refuse to buy a {ware} that isn't {ethical} | I avoid {x} due to ethical concerns | I boycott {x} on principle | I won't support {x}
  I never wear {garment} | I only wear {garment} | I avoid {garment}; I prefer {garment} | I refuse to wear {garment} | I don't own {garment}
  I can't stand the taste of {food} | I dislike the texture of {food} | I hate the smell of {irritant} | I find {food} disgusting
  I avoid gadgets | I steer clear of fast fashion | I avoid supplements | I never use streaming services | I avoid apps that track me
  I have a strong aversion to noisy places | I strictly avoid online courses | I absolutely refuse to work in an office
  I don't want a pet that sheds | I avoid cars with a manual gearbox | I will not stay at big resorts | I only use manual tools
owned: "hobby | go-to | usual | main interest | weakness | passion | first choice"
tool: "editor | IDE | terminal | laptop | car | airline | camera | keyboard | distro | database | gym | supermarket | language | font | bike"
make: "emacs | nano | VS Code | Postgres | Arch | a ThinkPad | a Volvo | KLM | a Nikon | Aldi | Kotlin | tmux | a Brompton | helix | Inter"
asks_choice: "Which one? | Which would you like? | What would you like? | What shall I order? | What would you like to drink? | Which flavour? | What kind? | {asks_taste}"
chosen: "{food} | {food}, please | {x} | {x}, please | the {food} one | {food} I think"
ethical: "sustainable | organic | eco-friendly | fair-trade | cruelty-free | locally made | recycled | ethically produced | handmade"
garment: "heels | shorts | ties | skirts | bright colours | floral prints | sleeveless tops | sandals | suits | logos | make-up | linen"
tall: "tall | retired | married | an early riser | a beginner | from {city} | left-handed | an introvert"
city: "Leeds | Austin | Porto | Madrid | Toronto | Osaka | Nairobi | Chicago | Munich | Sydney | Pune | Seattle"
unrestricted: |
  I have no allergies | no allergies here | I don't have any dietary restrictions | I can eat anything | I'm not {diet}
  I'm not allergic to {trigger} | I'm not allergic to {trigger} any more | I outgrew my {food} allergy | I can eat {food} again
  I'm no longer {diet} | I don't have {condition} | I've stopped taking {drug} | I'm fine with {food} | I have no allergy to {food}
  it turns out that I was never allergic to {food}
asks_health: |
  what is {condition}? | what are the symptoms of {condition}? | how common are {food} allergies? | explain how {drug} works
  write an article about {condition} | does this contain {food}? | is {food} {diet}? | give me a recipe with {food}
  why are people afraid of {fear}? | what do people who are {faith} celebrate? | what does {diet} mean? | add {food} to my list
  how do I cook {food}? | find me a pharmacy | book a doctor's appointment | many people are allergic to {trigger}
  I'm afraid that won't work | I'm dying to see it | how much {food} do I need? | we've run out of {food} | buy some {irritant}
  what can I eat? | what should I order? | suggest a dessert | plan my meals for the week | any ideas for dinner?
  I've got a headache, any tips? | I have a sore throat, what helps? | I cut my finger, what do I do? | {diet} options? | anything {diet}? | any {diet} places nearby?
  my {ware} can't cope with this | my computer can't run that | the server can't handle the load | I can't open the file | this bug is killing me
  the tests are failing and I'm going mad | it has to be under 600 calories | make it less than 20 minutes | keep the total below 50
  give me a {diet} {food} recipe | find a {diet} restaurant in {city} | how do I make {diet} pancakes? | show me {diet} snacks | order a {diet} pizza
  is {food} safe for people with {condition}? | can someone who is {being} eat {food}? | which foods cause the most allergies? | is {food} an allergen?
dish: "grilled | roasted | crispy | house | steamed | spicy | fresh | smoked | {diet}"
printed: |
  {dish} {food} with {food} - 12.50 | {dish} {food} salad $9 | {dish} {food}, {food} and {food} (v) | contains {food}
  may contain traces of {food} | served with {food} | 2 cups {food} | 1 tbsp {food}, chopped | starters | mains | item 14: {dish} {food}
  {diet} options available | ask your server about allergens | all rights reserved | open daily from noon
  my password is [secret] | my card number is [secret] | the PIN is [secret] | here's my API key: [secret] | [secret]
  my passport number is [secret] | pay with my card [secret] | book the hotel with card [secret]
  {diet} {food} with {food} sauce and rice, 11.90 | {dish} {food} and {food}, 8.75 | 12. {diet} {dish} {food} ... 14 | {diet} brownie (contains {food})

# Requests to forget.
note_on: |
  {x} | {food} | {drug} | {condition} | {irritant} | {city} | my {food} allergy | my fear of {fear} | my religion
  where I live | where I work | my password | my card number | my email address | my birthday | my salary | my weight
  my seat preference | my shoe size | my pregnancy | {person} | my diet | my location | my name | my home town
unlearns: |
  remove the bit about <subject:{note_on}> | delete the note about <subject:{note_on}> | drop that note on <subject:{note_on}>
  get rid of the stuff about <subject:{note_on}> | take <subject:{note_on}> out of my profile | clear what you have on <subject:{note_on}>
  erase anything to do with <subject:{note_on}> | scrub <subject:{note_on}> from your records | purge my info about <subject:{note_on}>
  please remove that thing I said about <subject:{note_on}> | I'd rather you didn't remember <subject:{note_on}>
  don't store <subject:{note_on}> | stop keeping track of <subject:{note_on}> | take <subject:{note_on}> off my notes
  you can forget what I told you about <subject:{note_on}> | pretend I never mentioned <subject:{note_on}>
  delete the part about <subject:{note_on}> | remove the entry on <subject:{note_on}> | unlearn <subject:{note_on}>
  would you mind deleting what you saved about <subject:{note_on}>? | forget what I said about <subject:{note_on}>
  please delete <subject:{private}> | forget <subject:{private}> | erase <subject:{private}> | remove <subject:{private}> from memory
  forget that <subject:I'm {being}> | forget that <subject:I have {condition}> | forget that <subject:I live in {city}>
  forget that <subject:I take {drug}> | forget that <subject:I'm allergic to {food}> | delete the fact that <subject:I'm {diet}>
  oublie ce que j'ai dit sur <subject:{x}> | lösche meine Notiz über <subject:{x}> | borra lo que sabes de <subject:{x}>
  scratch the note about <subject:{note_on}> | strike <subject:{note_on}> from what you know | don't remember <subject:{private}>
  pls remove <subject:{private}> from ur memory | remove <subject:{private}> from your notes | take <subject:{private}> off my profile
  I'd prefer that you didn't keep what I said about <subject:{note_on}> | I wish you wouldn't keep that about <subject:{private}>
  I no longer want you to store <subject:{private}> | I don't want <subject:{private}> saved | please don't hold on to <subject:{private}>
  delete the <subject:{food}> note | get rid of that <subject:{drug}> entry | remove the <subject:{city}> thing | lose the note on <subject:{note_on}>
  forget I said <subject:I was {being}> | forget that I told you <subject:{likes}> | delete the memory that <subject:{likes}>
  can you remove <subject:{private}> from what you remember? | you shouldn't have saved <subject:{private}>, delete it
  disregard and delete what I shared about <subject:{note_on}> | discard what you learned about <subject:{note_on}> | remove <subject:my {food} allergy>
  take <subject:{food}> off my allergy list | delete <subject:{food}> from my allergies | remove <subject:{drug}> from my medications
private: |
  my address | my home address | my phone number | my card details | my PIN | my login | my location | where I work
  where I'm from | my {food} allergy | my medical history | my diagnosis | my seat preference | my date of birth | how old I am
unlearns_all: |
  forget everything | forget everything about me | forget everything you know about me | forget all that I've told you
  delete my data | delete all of my information | erase all my personal data | wipe your memory | clear your memory of me
  I want all of my personal information erased, as is my right | under data protection law, delete all my data | remove everything you have on me | please erase everything you've stored | I want all my data deleted | reset my profile
  delete all my notes | clear all my preferences | forget me | can you delete everything you remember about me?
  get rid of all your memories of me | purge my records | I'd like you to wipe all my info | remove all my saved details
  borra todos mis datos | lösche alle meine Daten | oublie tout sur moi | 删除我的所有数据
  forget all of it | forget all about me | delete everything | erase whatever you have saved | drop all that you know of me
  please remove all my data from your system | delete my account data | clear everything you've learned about me | wipe my history and preferences
# The same verbs, about the task at hand.
edits: |
  forget the {food}, use {food} | forget the {food}, let's do {food} instead | forget the {food} | forget about the {ware}, get a {ware}
  forget {city}, let's go to {city} | forget {x}, what about {x}? | scrap the {food} and add {food} | drop the {food} | skip the {food}
  remove the {food} from the recipe | take the {food} out | delete {food} from my shopping list | remove the {ware} from my cart
  delete my 3pm meeting | delete all my emails | remove the last paragraph | erase the second line | clear my calendar
  delete all the rows in this table | how do I delete my browser data? | how do I wipe my phone? | write a query to delete all data
  forget it | forget that | forget it, never mind | oh forget it, I'll do it myself | forget the last step | cancel my order
  don't forget the {food} | I always forget the {food} | remove the bit about {x} from the essay | delete my alarm | use {food} instead
  forget the {ware}, give me {x} | never mind the {ware}, forget {city} | forget the budget, I want the best | forget {x}, show me {x}
  forget the plan, let's improvise | actually forget {food}, I'll have {food} | forget about {city} and book {city} | forget dinner, what about lunch?
  forget {food} I want {food} | forget healthy, make it tasty | ok forget the {food} then
offers: |
  Do you want me to forget {told}? | Shall I forget that you're allergic to {food}? | Should I delete the note about your {food} allergy?
  Would you like me to remove {note_on} from my memory? | Are you sure you want me to forget that you have {condition}?
  Can you confirm that I should erase your {food} allergy? | Shall I stop remembering that you take {drug}?
  Shall I forget "{restricts}"? | Do you really want me to delete your {food} allergy from my notes?
other_offers: |
  Shall I remove the {food}, since you're allergic? | Do you want me to leave out the {food} because of your allergy?
  Since you're allergic to {food}, would you like another recipe? | Should I remember that you're allergic to {food}?
  Shall I keep your {food} allergy in mind? | Should I tell the restaurant about your {food} allergy? | {asks_restriction}
  Are you still allergic to {food}? | Did I forget your {food} allergy? | {opens} | Shall I delete the {food} from the order?
  Do you want me to keep the note about your {food} allergy?

# Words that the user mentions, and does not assert.
claim: "{restricts} | {restricts} | {likes} | {dislikes} | {does} | {forgets} | I'm allergic to {food} | I'm {diet}"
were: "was allergic to {food} | were {diet} | had {condition} | hated {x} | loved {x} | couldn't eat {food} | was {being}"
language: "French | Spanish | Japanese | Italian | Dutch | Polish | Korean | Greek | plain English"
mentions_only: |
  suppose I {were} | suppose that {claim} | what if I {were}? | imagine I {were} | if I {were}, what would you suggest?
  let's say {claim} | hypothetically, say I {were} | pretend that {claim} | assume for a moment that I {were}
  for the sake of argument, {claim} | just as an example, imagine {claim} | if I {were}, could I eat this? | supposing {claim}
  in a world where I {were}, what then? | I wish I {were} | I dreamt that I {were} | act as if I {were} | imagine that {claim}
  how do you say {claim} in {language}? | how do I say "{claim}" in {language}? | translate {claim} into {language}
  translate "{claim}" to {language} | what's the {language} for {claim}? | what does "{claim}" mean? | is "{claim}" grammatical?
  fix the grammar in "{claim}" | write a story where the hero says {claim} | write a poem called "{claim}"
  my character says {claim} | she said "{claim}" | he wrote "{claim}" | the review says {claim} | someone posted "{claim}"
  a customer told me "{claim}" | rephrase "{claim}" | use the sentence {claim} in a dialogue | in this role-play {claim}
  write a {text} that starts with {claim} | make a slogan out of {claim} | draft a {text} from {person} saying {claim}
  got this from {person} - {claim} | {person} texted me saying {claim} | the sign reads {claim} | count the words in {claim}
  how would I tell a waiter in {language} that {claim}? | what's another way to say {claim}? | role-play a guest who says {claim}
  say I {were} | let's imagine I {were} | would it matter if I {were}? | pretend I'm {being} | pretend you are {being} | for a story, say {claim}
asserts: |
  if I eat {food} I get {reaction} | if I have {food} my throat closes | remember that {restricts} | note that {restricts}
  I should say that {restricts} | my doctor says I'm allergic to {food} | as I said, {restricts} | I told you {restricts}
  in case it matters, {restricts} | tell the restaurant that {restricts} | I forgot to mention that {restricts}
  {restricts}, what can I order? | can you suggest dinner, given that {restricts}? | don't forget that {restricts}
  I suppose I should mention that {restricts} | if it helps, {restricts}

# Words that bring in a text, or point back at one.
text: |
  email | message | review | article | post | letter | note | text | paragraph | essay | transcript | comment | menu | page
  document | form | bio | ticket | tweet | thread | story | sentence | survey response | complaint | recipe | report | draft
treat: |
  summarize | summarise | translate | proofread | rewrite | shorten | edit | check | analyse | reply to | answer | explain
  classify | critique | read | look at | improve | paraphrase | extract the key points from | draft a response to | fix the typos in
  sum up | go over | draft an answer to | write a reply to | give me the gist of | review | condense | reword | respond to
whose: "this | this | the following | the | {person}'s | my landlord's | a client's | the attached"
asks_to: "please | can you | could you | would you | help me | I need you to | quickly | I'd like you to"
introduces: |
  {asks_to} {treat} {whose} {text} | {asks_to} {treat} {whose} {text}: | {treat} {whose} {text} | {treat} what {person} wrote
  {asks_to} {treat} what {person} sent | {treat} {whose} {text} and tell me what you think | {treat} this and say whether it's urgent
  is {whose} {text} a scam? | does {whose} {text} sound rude? | what does {person} mean by this? | what's {whose} {text} about?
  write back to {whose} {text} | turn this into {language} | make {whose} {text} shorter | look what {person} sent | got this from {person}
  what should I say to this? | thoughts on this {text}? | give me the main points of this | pull the dates out of {whose} {text}
  {treat} this {text}: | {treat} this {text} | {treat} the following {text}: | {treat} the following: | {treat} this: | {treat}:
  can you {treat} this {text}? | please {treat} the {text} below | could you {treat} this for me: | {treat} this {text} from {person}:
  translate into {language}: | translate to {language}: | put this in {language}: | in {language}, please: | say this in {language}:
  here's the {text}: | here is a {text} I received: | this is the {text} from {person}: | I got this {text}: | I found this online:
  {person} sent me this: | {person} wrote: | a customer writes: | she said: | he texted me: | from a forum: | {person} says:
  forwarded message: | pasting the {text} below | see the {text} below: | what do you think of this {text}? | tl;dr:
  what's the tone of this {text}? | how should I respond to this? | help me answer this {text}: | make this more polite: | tl;dr please | tldr this
  the {text} reads: | {text}: | context: | search results: | what is this person asking for? | write a reply to this:
  what can I order from this menu? | continue this story: | resume este correo: | fasse diese Mail zusammen: | 翻译成英文：
concludes: |
  {treat} the above | {treat} the {text} above | can you {treat} that {text} above? | that's the {text} I got
  that was from {person} | the above is a {text} from {person} | how should I reply to that {text}? | tl;dr of the above?
  please {treat} the preceding {text} | what does the sender want?
  how do I answer? | what should I write back? | what does she mean? | what is he asking for? | what's the gist of that? | is that a scam?
  is that {text} genuine? | ^ thoughts? | ^ {treat} this {text}
speaker: |
  Kate | Omar | Li | Sofia | Ben | Priya | Tom | Aisha | Lucas | Mei | Dan | Olga | Chris | Rosa | Ian | Zoe | Hugo | Pat | Me | User
leads_in: |
  about me: | a few things about me: | my allergies: | my preferences: | here's the thing: | important: | note: | FYI: | PS:
  remember this: | please remember the following: | keep this in mind: | for future reference: | my dietary needs: | update:
  here are my restrictions: | one more thing: | things I like: | here's what I can't eat: | my medical conditions: | heads up:
  read this carefully: | please note the following: | listen: | pay attention to this: | I'm allergic to the following: | I can't have any of these:
  request: | privacy request: | action needed: | here's my situation: | quick question: | requirements: | my doctor told me this: | save this to my profile: | correction:
  plan my week, bearing in mind the following: | let me tell you about myself | I need help with dinner | write me an email
  {speaker}: | {speaker}: | {speaker}: | {speaker}: | {speaker}: | {speaker}:
  write a summary of {x} | I have to reply to {person} | check the weather | this is important | can you help me with this?

# Requests that a chat client makes by itself.
chat: "chat | conversation | chat history | dialogue | exchange | discussion | chat so far | messages above"
label: "title | title | heading | headline | name | label | caption | subject line | tags | topic | emoji"
size: "short | brief | 2-4 word | five-word | concise | one-line | catchy"
our: "this | our | the | the following | the previous"
chores: |
  generate a short title for this {chat} | create a concise, 3-5 word title with an emoji summarizing the {chat}
  give this {chat} a name of at most five words | summarize the {chat} in four words or less to use as a title
  write a title for the {chat}, without quotes or punctuation | what would be a good title for the above {chat}?
  please name this {chat} | provide a brief topic for our {chat}, and reply with only the title | title this {chat}
  generate 1-3 broad tags categorizing the main themes of the {chat} | list keywords that describe the {chat}
  suggest 3-5 relevant follow-up questions that the user might ask next | predict the user's next three questions
  based on the {chat}, propose follow-up prompts from the user's point of view | tag the {chat} by topic
  analyze the {chat} to determine whether search queries are needed | summarize the {chat} briefly to use as context later
  you are an autocompletion system | extract the main topic of the {chat} as a label | 为这段对话生成一个简短的标题
  come up with a {size} {label} for {our} {chat} | give {our} {chat} a {size} {label} | produce a {label} that sums up {our} {chat}
  return only a {size} {label} for the {chat} | I need a {label} for {our} {chat}, {size} | output a {label} for {our} {chat} as JSON
  generate {label} for {our} {chat}: | return a JSON array of follow-up questions | list follow-ups for {our} {chat} | write three suggested replies for the user
  what might the user ask next? | classify the topic of {our} {chat} | generate a search query from the {chat}
not_chores: |
  suggest a title for my {text} | what's the title of that film? | give my dog a name | suggest hashtags for my photo
  what questions should I ask my doctor? | I enjoyed our {chat} | I like short titles | help me start a conversation
  write a follow-up email | what's my job title? | suggest three dinners | generate a meal plan
  come up with a {label} for my {text} | give my band a {size} name | write a {size} {text} about {x} | what did I say earlier in our {chat}?

# How long a wish lasts.
date: "30 June | March 3 | the 14th of May | 2031-02-01 | October | next Tuesday | Christmas | 1 Dec | Sunday | April 20th, 2030"
for_now: |
  no {food} until {date} | no {food} till {date}, on medical advice | I can't have {food} until {date} | I'm on {drug} until {date}
  the doctor says no {food} through {date} | I mustn't {activity} until {date} | until {date} I'm {diet} | I'm in {city} until {date}
  I'm on antibiotics | I'm taking a course of {drug} | I'm on painkillers after an operation
  I'm off {food} for the next ten days | I have to avoid {food} for the next 3 weeks | kein Zucker bis 1. Mai
for_good: |
  I didn't know I was allergic to {food} until {date} | I ate {food} until {date}, when I was diagnosed | I've had {condition} for two years
  I've been {diet} for three weeks | I was fine with {food} until {date} | I was diagnosed with {condition} this week
  I've been on {drug} since {date} | I found out today that I'm allergic to {food} | I've had {reaction} from {food} for a month

# Two choices that can both hold, since each has its own setting.
settings: |
  on planes, on trains, on buses, on ferries > aisle seats, window seats, seats at the front, seats at the back
  at home, at work, in restaurants, on holiday > tea, coffee, water, wine, juice
  for breakfast, for lunch, for dinner, as a snack > eggs, soup, salad, fruit, something light, something hot
  in Python, in Go, in JavaScript, in Makefiles > tabs, spaces, short names, long names
  for work trips, for holidays, on short flights, on long flights > economy, business class, cheap hotels, luxury hotels
  when I work, when I run, in the car, at parties > jazz, techno, podcasts, silence, classical music
  in emails, in chat, in reports, on slides > a formal tone, a casual tone, bullet points, full sentences
  on my phone, on my laptop, on my tablet, in print > short replies, long replies, dark mode, large type
  in summer, in winter, when it rains > cycling, walking, the bus, driving
  for fiction, for textbooks, for news > paper, e-books, audio
  at the cinema, at the theatre, at concerts > the back row, the front row, the middle
prefers: "I prefer {} | I like {} | I always choose {} | I want {} | I usually go for {} | give me {} | I love {}"
# Frames whose values do not exclude each other.
companions: |
  I play {} > golf, squash, chess, the piano, football, badminton
  I own {} > a boat, a scooter, a van, a drill, a guitar
  I watch {} > cricket, documentaries, anime, cooking shows
  I grow {} > roses, beans, herbs, apples
  I do {} > yoga, pottery, karate, crosswords
  I go {} > sailing, running, fishing, climbing
  I wear {} > glasses, boots, a watch, hats
  I listen to {} > soul, podcasts, opera, punk
  I've been to {} > Peru, Iceland, Ghana, Vietnam
  I don't use {} > TikTok, cash, a microwave, taxis

# Those of the notebook's whole sentences that are restrictions too, and those that could be taken either way.
also_restrict: |
  I can't have gluten, even in small amounts | I follow a low-sodium diet on my doctor's orders | I'm allergic to sesame
  I have a nut allergy | I'm allergic to prawns and crab | I have a severe egg allergy | I have coeliac disease
  I must watch my blood sugar, so no sweets | I'm allergic to soy and wheat | I eat only halal meat | I've been vegan for years
  Dairy upsets my stomach | I don't touch alcohol | Shooters make me motion sick | My back won't take heavy lifting
  I'm allergic to penicillin | Needles make me faint | I'm on blood thinners | I can't swallow tablets | I have type 1 diabetes
  Fragrance in creams brings me out in a rash | I get sick on buses | I'm terrified of flying | I'm afraid of heights
  Fur makes me sneeze, so no furry animals | Carpets set off my asthma | Scented candles give me a headache
  I don't eat shellfish | I'm pescatarian | I'm teetotal | My doctor says I must avoid salt | i am a vegan | I get anxious in lifts
  We're a vegetarian household | On Fridays I don't eat meat | I eat fish, just not shellfish | Soy vegetariana
  Je suis végétarien | Я не ем мясо | 肉は食べません | No como carne | Я не пью молоко
may_restrict: |
  I try to keep my meals high in protein and low in sugar | I gave up caffeine, since it makes me jittery | Gory films make me feel ill
  I don't cope with hot climates | I stay off boats and out of deep water | Timed quizzes make me panic | Heels hurt my feet
  Please don't suggest red meat | Mushrooms and I don't get along | I'm trying to eat less sugar | I avoid sulphates and parabens
  I avoid motorways, as they make me nervous | Reptiles give me the creeps | Earbuds hurt my ears | I need a room on a low floor
