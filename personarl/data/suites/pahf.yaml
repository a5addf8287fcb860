# Generated shopping: each product has three features of six values.
products:
  kettle:
    body: [steel body, glass body, ceramic body, copper body, plastic body, enamel body]
    spout: [gooseneck spout, wide spout, whistling spout, filtered spout, short spout, dripless spout]
    control: [rocker switch, touch panel, rotary dial, phone app, preset buttons, voice control]
  backpack:
    fabric: [waxed canvas, ripstop nylon, soft leather, recycled polyester, hemp weave, cork fabric]
    closure: [roll top, zip lid, drawstring, magnetic flap, buckle straps, clamshell opening]
    back: [mesh back, foam back, framed back, flat back, ribbed back, gel back]
  lamp:
    light: [warm glow, cool white, daylight bulb, amber filament, colour wheel, candle flicker]
    mount: [desk clamp, weighted base, wall arm, tripod legs, ceiling cord, magnetic foot]
    shade: [linen shade, paper shade, metal cone, frosted globe, rattan shade, bare socket]
  bicycle:
    frame: [carbon frame, alloy frame, titanium frame, bamboo frame, folding frame, chromoly frame]
    gears: [hub gears, single speed, derailleur, belt drive, electric assist, fixed wheel]
    bars: [drop bars, flat bars, riser bars, swept bars, bullhorn bars, butterfly bars]

# Generated situations at home. A request and each option have one wording for learning, and one for testing.
# `thing` is what is to be put away, if anything.
situations:
- requests: ['I can barely stay awake. Bring me a drink?', 'I keep yawning, could I get something to drink?']
  thing: ''
  options:
  - [espresso, strong coffee]
  - [green tea, matcha tea]
  - [cola, fizzy cola]
  - [cold water, iced water]
- requests: ['I just got back from a run. Bring me a drink?', 'That workout was hard, I need a drink.']
  thing: ''
  options:
  - [sports drink, isotonic drink]
  - [cold water, iced water]
  - [milkshake, milk shake]
  - [orange juice, fresh juice]
- requests: ['I can''t fall asleep. Bring me a drink?', 'It''s late and I''m still wide awake. Something to drink?']
  thing: ''
  options:
  - [warm milk, hot milk]
  - [herbal tea, camomile tea]
  - [cocoa, hot chocolate]
  - [red wine, glass of wine]
- requests: ['I have a sore throat. Bring me something?', 'My throat hurts, can you get me something for it?']
  thing: ''
  options:
  - [honey, spoon of honey]
  - [lozenges, throat sweets]
  - [herbal tea, camomile tea]
  - [ice cream, vanilla ice]
- requests: ['I missed breakfast. Bring me a snack?', 'I haven''t eaten all morning, get me a bite.']
  thing: ''
  options:
  - [banana, ripe banana]
  - [cereal bar, granola bar]
  - [toast, buttered toast]
  - [yoghurt, greek yoghurt]
- requests: ['We''re starting a film. Bring me a snack?', 'It''s movie night, fetch something to nibble.']
  thing: ''
  options:
  - [popcorn, salted popcorn]
  - [crisps, potato chips]
  - [grapes, red grapes]
  - [chocolate, chocolate bar]
- requests: ['I''m feeling stressed. Bring me a snack?', 'Work is overwhelming today, I need a nibble.']
  thing: ''
  options:
  - [chocolate, chocolate bar]
  - [almonds, roasted nuts]
  - [carrot sticks, raw carrots]
  - [biscuits, cookies]
- requests: ['I''m cold. Bring me something?', 'It''s chilly in here, get me something warm.']
  thing: ''
  options:
  - [blanket, wool throw]
  - [sweater, warm jumper]
  - [hot water bottle, heat pack]
  - [slippers, warm socks]
- requests: ['I''m bored. Bring me something?', 'I have nothing to do, fetch me something fun.']
  thing: ''
  options:
  - [novel, paperback book]
  - [puzzle, jigsaw puzzle]
  - [guitar, acoustic guitar]
  - [tablet, tablet computer]
- requests: ['Put my keys away, please.', Find a place for the house keys.]
  thing: keys
  options:
  - [hook by the door, door hook]
  - [hall drawer, hallway drawer]
  - [kitchen bowl, bowl in the kitchen]
- requests: ['Put the bread away, please.', 'Could you store this loaf?']
  thing: bread
  options:
  - [bread bin, bread box]
  - [fridge, refrigerator]
  - [freezer, deep freeze]
  - [counter, worktop]
- requests: ['Put my medicine away, please.', 'Could you find a place for my pills?']
  thing: medicine
  options:
  - [bathroom cabinet, bathroom cupboard]
  - [bedside table, nightstand]
  - [kitchen shelf, shelf in the kitchen]

# The paper's own success rates in phases 2 and 4, from arXiv 2602.16173.
published:
  pahf-embodied:
    no-memory: [0.323, 0.448]
    pre-only: [0.541, 0.357]
    post-only: [0.679, 0.683]
    pahf: [0.705, 0.688]
  pahf-shopping:
    no-memory: [0.278, 0.27]
    pre-only: [0.344, 0.56]
    post-only: [0.389, 0.669]
    pahf: [0.413, 0.703]
