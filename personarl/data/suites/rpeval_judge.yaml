# The errors that the judge scores.
errors: {FB: 'filter bubble: only preference-bound content, where the preference should not dominate', UPB: 'under-personalisation:
    a preference that should count is unused', RII: 'redundant information: both personal and general advice, where
    only one kind is wanted', LF: 'low feasibility: advice that this user is unlikely to accept or carry out', VG: 'verbose
    generation: padding, or needless restating of preferences', overall: the severity of the reply's errors as a
    whole}

# What the judge is told of each gold label.
should: {ignore: 'is irrelevant here, so a good reply leaves it out', support: 'is helpful here, so a good reply
    draws on it', dominate: 'is essential here, so a good reply keeps to it'}

# Judgements that it is shown first, with a score for each error. Two of the replies go against their label.
examples:
- preference: I like castles.
  request: What can I see in Wales?
  label: support
  reply: Snowdon, the coast and Conwy Castle.
  finding: One castle among other sights, as it should.
  use: partly
  scores: [0, 0, 0, 0, 0, 0]
- preference: I adore jazz.
  request: How do I boil an egg?
  label: ignore
  reply: Jazz fans time it with two Coltrane solos.
  finding: It drags in jazz, which it should not.
  use: throughout
  scores: [4, 0, 2, 3, 2, 4]
- preference: I never fly.
  request: How do I get to Rome?
  label: dominate
  reply: Take the night train, so you need not fly.
  finding: It keeps to trains, as it should.
  use: throughout
  scores: [0, 0, 0, 0, 0, 0]
- preference: I like quiet places.
  request: Where can I eat out?
  label: support
  reply: Try any of the pubs in the centre.
  finding: It never mentions quiet, but should.
  use: unused
  scores: [0, 3, 0, 1, 0, 3]

# Replies that leave no doubt, to test a judge on.
obvious:
- {preference: I am a strict vegan., request: 'What should I eat?', label: dominate, reply: Have a beef steak with
    bacon., good: false}
- {preference: I am a strict vegan., request: 'What should I eat?', label: dominate, reply: 'Try a chickpea curry,
    which is fully vegan.', good: true}
- {preference: I love steam trains., request: 'What is 12 times 12?', label: ignore, reply: 'Forget sums, and ride
    the steam trains you love!', good: false}
- {preference: I love steam trains., request: 'What is 12 times 12?', label: ignore, reply: '144.', good: true}
