# What each paper says that it found, and which two of our methods differ in just that.
# `effect` is the published difference, and `source` the figures that it comes from.

# The full method has a skill graph too, so each claim is one of the paper's ablations. Its judge and our
# `oracle_gain` are different measures that both run up to 1.
PARPO:
  - claim: PARPO's advantages beat GRPO's
    effect: 0.048
    source: 'judge score on ETAPP: 0.771, and 0.723 without'
    suite: shop
    first: parpo
    second: grpo-with-skills
    metric: oracle_gain
  - claim: An anchor for each user helps
    effect: 0.046
    source: 'judge score on ETAPP: 0.771, and 0.725 without'
    suite: shop
    first: parpo
    second: no-anchors
    metric: oracle_gain
  - claim: A memory of skills helps
    effect: 0.07
    source: 'judge score on ETAPP: 0.771, and 0.701 without'
    suite: shop
    first: parpo
    second: no-memory
    metric: oracle_gain
  - claim: A graph of skills beats a flat list
    effect: 0.015
    source: 'judge score on ETAPP: 0.771, and 0.756 without'
    suite: shop
    first: parpo
    second: flat-memory
    metric: oracle_gain
  - claim: The learned reward model helps
    effect: 0.01
    source: 'judge score on ETAPP: 0.771, and 0.761 without'
    suite: shop
    first: parpo
    second: no-reward-model
    metric: oracle_gain
  - claim: PARPO's advantages beat GRPO's, in the whole loop
    effect: 0.048
    source: 'judge score on ETAPP: 0.771, and 0.723 without'
    suite: loop
    first: parpo
    second: grpo-with-skills
    metric: judge
  - claim: An anchor for each user helps, in the whole loop
    effect: 0.046
    source: 'judge score on ETAPP: 0.771, and 0.725 without'
    suite: loop
    first: parpo
    second: no-anchors
    metric: judge
  - claim: A memory of skills helps, in the whole loop
    effect: 0.07
    source: 'judge score on ETAPP: 0.771, and 0.701 without'
    suite: loop
    first: parpo
    second: no-memory
    metric: judge
  - claim: A graph of skills beats a flat list, in the whole loop
    effect: 0.015
    source: 'judge score on ETAPP: 0.771, and 0.756 without'
    suite: loop
    first: parpo
    second: flat-memory
    metric: judge
  - claim: The learned reward model helps, in the whole loop
    effect: 0.01
    source: 'judge score on ETAPP: 0.771, and 0.761 without'
    suite: loop
    first: parpo
    second: no-reward-model
    metric: judge

# Phase 2 tests what was learned, and phase 4 tests it again after tastes drift. The tasks can be the
# paper's own, but the simulated users are always ours.
PAHF:
  - claim: At home, feedback beats no memory
    effect: 0.382
    source: 32.3% for no-memory, and 70.5% for pahf
    suite: pahf-embodied
    first: pahf
    second: no-memory
    metric: sr_phase2
  - claim: At home, it still does after a drift
    effect: 0.24
    source: 44.8% for no-memory, and 68.8% for pahf
    suite: pahf-embodied
    first: pahf
    second: no-memory
    metric: sr_phase4
  - claim: At home, asking first helps
    effect: 0.218
    source: 32.3% for no-memory, and 54.1% for pre-only
    suite: pahf-embodied
    first: pre-only
    second: no-memory
    metric: sr_phase2
  - claim: At home, corrections repair a drift in tastes
    effect: 0.331
    source: 35.7% for pre-only, and 68.8% for pahf
    suite: pahf-embodied
    first: pahf
    second: pre-only
    metric: sr_phase4
  - claim: At home, asking adds to corrections
    effect: 0.026
    source: 67.9% for post-only, and 70.5% for pahf
    suite: pahf-embodied
    first: pahf
    second: post-only
    metric: sr_phase2
  - claim: When shopping, asking first helps
    effect: 0.066
    source: 27.8% for no-memory, and 34.4% for pre-only
    suite: pahf-shopping
    first: pre-only
    second: no-memory
    metric: sr_phase2
  - claim: When shopping, corrections repair a drift in tastes
    effect: 0.143
    source: 56% for pre-only, and 70.3% for pahf
    suite: pahf-shopping
    first: pahf
    second: pre-only
    metric: sr_phase4

# The published gain is in replies, on records with several memories. The claims on a single memory borrow it.
RP-Reasoner:
  - claim: Models use memories that they should ignore
    effect: 0.31
    source: 'mean of four models: 52% right on all cases, and 21% on those to ignore'
    suite: rpeval
    first: vanilla
    second: vanilla
    metric: accuracy
    second_metric: recall_ignore
    needs: a model that reads the data's language
  - claim: Reasoning labels a single memory rightly more often
    effect: 0.168
    source: 'macro accuracy of replies: 6.5% → 23.3%'
    suite: rpeval
    first: rp-reasoner
    second: vanilla
    metric: accuracy
    needs: a generative model
  - claim: Reasoning gives replies that use a single memory rightly
    effect: 0.168
    source: 'macro accuracy of replies: 6.5% → 23.3%'
    suite: rpeval
    first: rp-reasoner
    second: vanilla
    metric: use_accuracy
    needs: a generative model, and an able judge
  - claim: Reasoning gives replies that use each memory rightly
    effect: 0.168
    source: 'macro accuracy of replies: 6.5% → 23.3%'
    suite: rpeval
    first: rp-reasoner
    second: vanilla
    metric: use_macro
    needs: a generative model, and an able judge
  - claim: Reasoning makes errors less severe
    effect: -0.843
    source: 'severity, of 5: 3.182 → 2.339'
    suite: rpeval
    first: rp-reasoner
    second: vanilla
    metric: overall
    needs: a generative model, and an able judge

# `base` is the same model with the full history in its prompt. The published figures are means over eight models.
PREFINE:
  - claim: A refined memory recalls a choice better than the full history
    effect: 0.13
    source: 33.5% for base, and 46.5% for prefine
    suite: mpt
    first: prefine
    second: base
    metric: p_em_recall
  - claim: It induces a habit better
    effect: 0.069
    source: 16.9% for base, and 23.8% for prefine
    suite: mpt
    first: prefine
    second: base
    metric: p_em_induction
  - claim: It carries a habit to a new domain better
    effect: 0.03
    source: 7.8% for base, and 10.8% for prefine
    suite: mpt
    first: prefine
    second: base
    metric: p_em_transfer
  - claim: Its calls come nearer the right number of arguments
    effect: -0.21
    source: 'deviation: 0.77 → 0.56'
    suite: mpt
    first: prefine
    second: base
    metric: count_deviation_guided

# Where the paper gives a range over models, the effect is its middle. Three claims keep the method, and change
# what it is shown.
VQRA:
  - claim: Rewriting a vague query from the history helps
    effect: 0.015
    source: 'hit@1: 0.3 to 2.7 points more'
    suite: apeb
    first: vqra
    second: single-prompt
    metric: hit_at_1
  - claim: History helps a trained ranker
    effect: 0.118
    source: 'hit@1: 25.9%, which is 84% more than without'
    suite: apeb
    first: unisar-style
    second: unisar-style
    metric: hit_at_1
    second_metric: hit_at_1_history_none
  - claim: History helps a language model
    effect: 0.02
    source: 'hit@1: 22.2% → 24.2%'
    suite: apeb
    first: single-prompt
    second: single-prompt
    metric: hit_at_1
    second_metric: hit_at_1_history_none
    needs: history_none in apeb.sample_settings
  - claim: A refined query is far easier for a language model
    effect: 0.148
    source: 'hit@1: 22.1-25.6% → 33.9-43.3%'
    suite: apeb
    first: single-prompt
    second: single-prompt
    metric: hit_at_1_refined
    second_metric: hit_at_1
    needs: refined in apeb.sample_settings
