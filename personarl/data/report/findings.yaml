# The report opens with one finding for each paper. Its words and figures come from the result.
# `methods` gives the paper's method first, then its rival, and then any others for the chart.

- paper: PARPO
  does: trains one policy on rewards that differ for each user
  suite: shop
  metric: top_pick_stars
  measure: the user's real rating of the pick
  methods:
    parpo: PARPO
    non-personal: a policy that does not know the user
    grpo-with-skills: GRPO with the same skills
    random: a random pick

- paper: PAHF
  does: asks before it acts, and learns from corrections
  suite: pahf-embodied
  metric: sr_phase4
  measure: the share of tasks done right after tastes drift
  methods:
    pahf: PAHF
    no-memory: the same model with no memory
    random: a random choice

- paper: RP-Reasoner
  does: decides whether a remembered preference should shape a reply
  suite: rpeval
  metric: accuracy
  measure: the share of preferences labelled right
  methods:
    rp-reasoner: RP-Reasoner
    vanilla: simply asking the model
    gate: our relevance classifier
    query-blind: a control that never sees the request

- paper: PREFINE
  does: distils past tool calls into a habit, and fills in unsaid arguments
  suite: mpt
  metric: p_em
  measure: the share of calls with the right unsaid arguments
  methods:
    prefine: PREFINE
    base: the whole history in the prompt
    latent: our method with no language model
    no-history: no history

- paper: VQRA
  does: rewrites a vague query from the user's history
  suite: apeb
  metric: hit_at_1
  measure: the share of purchases ranked first of ten
  methods:
    vqra: VQRA
    single-prompt: the same model with no rewriting
    random: a random order
