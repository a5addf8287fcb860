# Whatever changes a result. Edit a value here, or try one with `dvc exp run -S training.rho=0.5`.
# `by-size` takes its value from `sizes`, below. A value that you put in its place holds at every size.
# Each section's class, named beside it, documents every parameter, including those not listed here.
size: quick  # smoke, quick or full
data: generated  # or public

generator:  # GeneratorConfig, nbs/lib/evals/suites/reward_data.ipynb
  seed: 0
  users: by-size
  items: by-size
  train_per_user: by-size
  test_per_user: by-size
  hidden_interest: 0.2
  conformity: 0.3
  scale_spread: 10
  offset: 0.4
  noise: 0.5

reward_model:  # RewardConfig, nbs/lib/reward/inputs.ipynb
  seed: 0
  embedder: hf:sentence-transformers/all-MiniLM-L6-v2
  dimensions: 64
  layers: 3
  profile_steps: by-size
  epochs: by-size
  learning_rate: 0.005
  rated_negatives: 0.5
  head_share: null  # a validation split chooses the blend; a number mixes only the head and the graph
  weights: {bpr: 1, interest: 0.2, conformity: 0.2, orthogonality: 0.1, user_contrast: 0.3, l2: 0.0001, alignment: 0.5}

shop:  # ShopConfig, nbs/lib/envs/shop.ipynb
  shelf: 16
  steps: 4
  constrained: 0.4
  model_weight: 1
  rating_weight: 1

training:  # TrainConfig, nbs/lib/parpo/settings.ipynb: in the shop. `tools` and `train` have their own.
  iterations: by-size
  batch: by-size
  rollouts: 4  # the suite `anchors` varies this over its own list
  learning_rate: 0.1
  rho: 0.9
  gamma: 1
  kl_weight: 0.01
  communities_every: by-size
  checkpoint_every: by-size

skills:  # SkillConfig, nbs/03_psgm/02_retrieval.ipynb: in the shop, and but for `tools.skills` with tools
  share: true
  nearest: 20
  top: 3
  communities: leiden

# The suites: nbs/lib/evals/suite.ipynb. No `methods` means all. To add yours: [all, own.mine:name].
reward: {seed: 0, seeds: by-size, methods: [], folds: by-size}
policies: {seed: 0, seeds: by-size, methods: by-size, personal_weights: by-size}  # the suite `shop`
anchors: {seed: 0, seeds: by-size, methods: [], personal_weights: by-size, spreads: by-size, rollouts: [1, 4]}

models:  # ModelNames, nbs/lib/models/loading.ipynb. judge, user, rewriter and memory default to the agent's.
  agent: hf:google/flan-t5-base

heads: {seed: 0, share: by-size, epochs: by-size, left_out: by-size}  # nbs/lib/evals/suites/classifier_training.ipynb

talk:  # TalkConfig, nbs/lib/evals/suites/talk.ipynb
  seed: 0
  seeds: 1
  methods: []
  most: by-size
  sample: {dialogues: 2, errands: 12, changes: 5, repeats: 4, choices: 5}  # what a chat model meets

recall: {seed: 0, seeds: 1, methods: [], most: by-size, sample: by-size}  # nbs/lib/evals/suites/recall.ipynb

pahf_generator: {seed: 0, users: by-size, products: by-size}  # nbs/lib/evals/suites/pahf.ipynb

pahf:  # PahfSuiteConfig, nbs/lib/evals/suites/pahf.ipynb
  seed: 0
  seeds: by-size
  methods: []
  epochs: by-size
  shopping: {users: by-size, errands: by-size, epochs: 1}  # the sample that a language model meets
  embodied: {users: by-size, errands: by-size, epochs: 1}
  model_user: false
  noises: by-size
  question_costs: by-size

rpeval:  # RpevalConfig, nbs/lib/evals/suites/rpeval.ipynb
  seed: 0
  seeds: by-size
  methods: by-size
  sample: {explicit-single: by-size, implicit-single: by-size, explicit-multi: by-size, implicit-multi: by-size}
  sample_endpoints: by-size
  english_gate: by-size

sgd_generator: {seed: 0, dialogues: by-size}  # nbs/lib/evals/suites/mpt_data.ipynb

mpt:  # MptConfig, nbs/lib/evals/suites/mpt.ipynb
  seed: 0
  seeds: by-size
  methods: []
  users: by-size
  validation_users: by-size
  sample: by-size  # users that a generative model meets, with sample_endpoints
  sample_endpoints: by-size
  prefine: {drafts: 3, temperature: 0}  # the paper drafts at 0.4, which cannot be cached or repeated

log_generator: {seed: 0, users: by-size, visits: 10, loyalty: 0.6}  # nbs/lib/evals/suites/apeb_data.ipynb

apeb:  # ApebConfig, nbs/lib/evals/suites/apeb.ipynb
  seed: 0
  seeds: by-size
  methods: by-size
  windows: {minutes: 30, least_queries: 2, least_views: 5, history_days: 60}
  reward_model: {epochs: by-size, profile_steps: by-size, head_share: 0.7}
  most_training_cases: by-size
  sample: by-size  # cases that a generative model meets, with sample_endpoints
  sample_settings: [intent]
  sample_endpoints: by-size
  judge: by-size

tools:  # ToolSuiteConfig, nbs/lib/evals/suites/policy_methods.ipynb: daily, daily-hard and merchant
  seed: 0
  seeds: by-size
  methods: by-size
  env: {personas: by-size, unseen_personas: by-size, scale_spread: 10}
  training: {iterations: by-size, batch: by-size, rollouts: 6, learning_rate: 0.15, rho: 0.9, kl_weight: 0.1}
  changes:  # to `training`, for one suite
    daily-hard: {iterations: by-size, kl_weight: 0.03}
    merchant: {batch: by-size, personal_weight: by-size}
  skills: {skills_per_user: 50, kinship: 4}  # changes to the section `skills`
  sample: by-size
  practice: by-size

loop:  # LoopConfig, nbs/lib/evals/suites/policies.ipynb
  seed: 0
  seeds: by-size
  methods: []
  reward_weight: 0.3
  model_judge: false
  skill_writer: template  # or model, or own.mine:name
  policy: null  # or a language model, such as {model: "hf:HuggingFaceTB/SmolLM2-135M-Instruct"}

# What a part adds as its condition grows. `personarl eval` runs these, and the pipeline does not.
interest_gain: {seeds: by-size, skews: by-size}  # nbs/lib/evals/suites/gains.ipynb
anchor_gain: {seeds: by-size, personal_weights: by-size}  # nbs/lib/evals/suites/gains.ipynb
skill_gain: {seeds: by-size, new_users: by-size, tops: by-size}  # nbs/lib/evals/suites/gains.ipynb

train:  # LanguageTrainingConfig, nbs/lib/parpo/settings.ipynb: `personarl train` and pipelines/language
  env: daily-picks
  policy: {model: "hf:HuggingFaceTB/SmolLM2-135M-Instruct", mode: choose, max_new_tokens: by-size, micro_batch: by-size}
  training: {iterations: by-size, batch: by-size, rollouts: by-size, passes: 1, learning_rate: 0.0005, checkpoint_every: by-size}
  most_held_out: by-size

lifelong: {seed: 0, seeds: 1, methods: by-size, users: by-size, turns: by-size}  # nbs/lib/evals/suites/lifelong.ipynb

# What a size leaves out is as in `full`, and what `full` leaves out is the class's default.
sizes:
  full:
    generator: {users: 300, items: 300, train_per_user: 24, test_per_user: 16}
    reward_model: {epochs: 30}
    training: {iterations: 40, batch: 256}
    reward: {seeds: 5, folds: 3}
    policies: {seeds: 5, personal_weights: [0.1, 0.25, 0.5, 1]}
    anchors: {seeds: 5, personal_weights: [0.1, 0.25, 0.5, 1], spreads: [1, 10, 100]}
    pahf_generator: {users: 20, products: 3}
    pahf: {epochs: 3, shopping: {users: 4, errands: 9}, embodied: {users: 10, errands: 8}}
    heads: {share: 1, epochs: 2, left_out: [[laps], [clinc, memora]]}
    rpeval: {sample: {explicit-single: 64, implicit-single: 4, explicit-multi: 12, implicit-multi: 4}}
    sgd_generator: {dialogues: 900}
    mpt: {users: 280, validation_users: 140, sample: 14}
    log_generator: {users: 1000}
    apeb: {reward_model: {epochs: 20}, sample: 120}
    tools:
      seeds: 5
      env: {personas: 16, unseen_personas: 4}
      training: {iterations: 100, batch: 72}
      changes:
        daily-hard: {iterations: 150}  # its episodes are four times as long
        merchant: {batch: 120, personal_weight: 0.25}  # the personal score is one part in five of `judge`
    train: {training: {iterations: 20, batch: 96, rollouts: 8, checkpoint_every: 5}}
    lifelong: {users: 6, turns: 50}
  quick:
    generator: {users: 120, items: 150}
    reward_model: {epochs: 15}
    training: {iterations: 20, batch: 96}
    reward: {seeds: 1, folds: 1}
    policies:
      seeds: 1
      personal_weights: [0.5]
      methods: [parpo, live, grpo, pooled, gdpo, dapo, gspo, gigpo, skillrl,
                no-memory, grpo-with-skills, no-anchors, no-reward-model, flat-memory]  # the paper's ablations
    anchors: {seeds: 1, personal_weights: [0.5], spreads: [1, 100]}
    pahf_generator: {users: 5, products: 2}
    pahf: {shopping: {users: 1, errands: 1}, embodied: {users: 2, errands: 1}, noises: [0.2], question_costs: [0.05, 3]}
    heads: {share: 0.005, epochs: 1, left_out: []}  # shows that training runs; those that ship are measured beside these
    recall: {most: 2, sample: 4}
    rpeval:
      sample: {explicit-single: 2, implicit-single: 0, explicit-multi: 1, implicit-multi: 0}
      english_gate: false
      sample_endpoints: true
    mpt: {users: 70, validation_users: 70, sample: 2, sample_endpoints: true}
    log_generator: {users: 150}
    apeb: {reward_model: {epochs: 8}, most_training_cases: 200, sample: 6, sample_endpoints: true}
    tools:
      seeds: 1
      methods: [parpo, grpo-with-skills]
      training: {iterations: 16}
      changes: {daily-hard: {iterations: 6}}
      sample: 20
      practice: 32
    train: {training: {iterations: 8}, most_held_out: 60}
    loop: {seeds: 1}
    interest_gain: {seeds: 2, skews: [0, 8]}
    anchor_gain: {seeds: 2, personal_weights: [0.5]}
    skill_gain: {seeds: 2, new_users: 12, tops: [1]}
    lifelong: {users: 2, turns: 6, methods: [assistant]}
  smoke:
    generator: {users: 24, items: 48, train_per_user: 12, test_per_user: 8}
    reward_model: {epochs: 2, profile_steps: 2}
    training: {iterations: 3, batch: 16, communities_every: 2, checkpoint_every: 2}
    reward: {seeds: 1, folds: 1}
    policies: {seeds: 1, personal_weights: [0.5, 1]}
    anchors: {seeds: 1, personal_weights: [0.5], spreads: [1, 100]}
    pahf_generator: {users: 2, products: 1}
    pahf: {epochs: 1, shopping: {users: 1, errands: 1}, embodied: {users: 1, errands: 1}, noises: [], question_costs: [3]}
    heads: {share: 0.002, epochs: 1, left_out: []}
    talk: {most: 2}
    recall: {most: 1, sample: 1}
    rpeval:
      sample: {explicit-single: 1, implicit-single: 0, explicit-multi: 0, implicit-multi: 0}
      english_gate: false
      sample_endpoints: true
      methods: [always-ignore]
    sgd_generator: {dialogues: 300}
    mpt: {users: 7, validation_users: 7, sample: 1, sample_endpoints: true}
    log_generator: {users: 40}
    apeb:
      reward_model: {epochs: 1, profile_steps: 1}
      sample: 1
      sample_endpoints: true
      judge: false
      methods: [personarl]
    tools:
      seeds: 1
      methods: [parpo]
      env: {personas: 2, unseen_personas: 1}
      training: {iterations: 2, batch: 12}
      changes: {daily-hard: {iterations: 1}, merchant: {batch: 12}}
      sample: 2
      practice: 4
    train:
      policy: {max_new_tokens: 6, micro_batch: 4}
      training: {iterations: 2, batch: 8, rollouts: 4, checkpoint_every: 1}
      most_held_out: 2
    loop: {seeds: 1}
    interest_gain: {seeds: 1, skews: [8]}
    anchor_gain: {seeds: 1, personal_weights: [0.5]}
    skill_gain: {seeds: 1, new_users: 2, tops: [1]}
    lifelong: {users: 1, turns: 2, methods: [assistant]}

# A verdict on a claim needs several seeds, so a run of the whole pipeline on public data adds these to its size.
# `personarl eval` does not, and nor does a run on generated data, which gives no verdict anyway.
whole_run:
  quick:
    reward: {seeds: 3}
    policies: {seeds: 3}
    anchors: {seeds: 3}
    training: {batch: 256}
    pahf: {shopping: {users: 2}}
  full: {pahf: {seeds: 3}, rpeval: {seeds: 3}, mpt: {seeds: 3}, apeb: {seeds: 3}}
