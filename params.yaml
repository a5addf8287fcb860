# Whatever changes a result. The sections hold the full size; `sizes` lists what each size changes.
# Each section's class, named beside it, documents every parameter, including those not listed here.
size: quick

generator:  # GeneratorConfig, nbs/01_reward/evaluation/01_data.ipynb
  seed: 0
  users: 300
  items: 300
  train_per_user: 24
  test_per_user: 16
  hidden_interest: 0.2
  conformity: 0.3
  scale_spread: 10
  offset: 0.4
  noise: 0.5

reward_model:  # RewardConfig, nbs/01_reward/06_inputs.ipynb
  seed: 0
  embedder: hf:sentence-transformers/all-MiniLM-L6-v2
  dimensions: 64
  layers: 3
  epochs: 30
  learning_rate: 0.005
  rated_negatives: 0.5
  head_share: 0.7
  weights: {bpr: 1, interest: 0.2, conformity: 0.2, orthogonality: 0.1, user_contrast: 0.3, l2: 0.0001, alignment: 0.5}

shop:  # ShopConfig, nbs/lib/envs/01_shop.ipynb
  shelf: 16
  steps: 4
  constrained: 0.4
  model_weight: 1
  rating_weight: 1

training:  # TrainConfig, nbs/02_parpo/09_settings.ipynb
  iterations: 40
  batch: 256
  rollouts: 4
  learning_rate: 0.1
  rho: 0.9
  gamma: 1
  kl_weight: 0.01

skills:  # SkillConfig, nbs/03_psgm/02_retrieval.ipynb
  share: true
  nearest: 20
  top: 3
  communities: leiden

# The suites: nbs/lib/evals/04_suite.ipynb
reward: {seed: 0, seeds: 5, folds: 3}
policies: {seed: 0, seeds: 5, personal_weights: [0.1, 0.25, 0.5, 1]}
anchors: {seed: 0, seeds: 5, personal_weights: [0.1, 0.25, 0.5, 1], spreads: [1, 10, 100], rollouts: [1, 4]}

models:  # ModelNames, nbs/lib/models/07_loading.ipynb. judge, user, rewriter and memory default to the agent's.
  agent: hf:google/flan-t5-base

pahf_generator: {seed: 0, users: 20, products: 3}  # nbs/05_pahf/evaluation/01_data.ipynb

pahf:  # PahfSuiteConfig, nbs/05_pahf/evaluation/02_experiment.ipynb
  epochs: 3
  shopping: {users: 4, errands: 9, epochs: 1}  # the sample that a language model meets
  embodied: {users: 10, errands: 8, epochs: 1}
  model_user: false

rpeval:  # RpevalConfig, nbs/06_rp_reasoner/evaluation/03_experiment.ipynb
  sample: {explicit-single: 64, implicit-single: 4, explicit-multi: 12, implicit-multi: 4}  # requests
  sample_endpoints: false

sgd_generator: {seed: 0, dialogues: 900}  # nbs/07_prefine/evaluation/01_dialogues.ipynb

mpt:  # MptConfig, nbs/07_prefine/evaluation/03_experiment.ipynb
  users: 280
  validation_users: 140
  sample: 14  # users that a local model meets
  sample_endpoints: false
  prefine: {drafts: 3, temperature: 0}  # the paper drafts at 0.4, which cannot be cached or repeated

log_generator: {seed: 0, users: 1000, visits: 10, loyalty: 0.6}  # nbs/08_vqra/evaluation/01_logs.ipynb

apeb:  # ApebConfig, nbs/08_vqra/evaluation/03_experiment.ipynb
  windows: {minutes: 30, least_queries: 2, least_views: 5, history_days: 60}
  reward_model: {epochs: 20}
  sample: 120  # cases that a local model meets
  sample_endpoints: false

tools:  # ToolSuiteConfig, nbs/02_parpo/evaluation/01_methods.ipynb: daily, daily-hard and merchant
  seeds: 5
  env: {personas: 16, unseen_personas: 4, scale_spread: 10}
  training: {iterations: 50, batch: 72, rollouts: 6, learning_rate: 0.25, kl_weight: 0.1}
  changes:
    daily-hard: {iterations: 30}  # its episodes are four times as long
    merchant: {batch: 120, personal_weight: 0.25}  # the personal score is one part in five of `judge`

train:  # LanguageTrainingConfig, nbs/02_parpo/09_settings.ipynb: `personarl train`
  env: daily-picks
  policy: {model: "hf:HuggingFaceTB/SmolLM2-135M-Instruct", mode: choose, micro_batch: 32}
  training: {iterations: 20, batch: 96, rollouts: 8, passes: 1, learning_rate: 0.0005, checkpoint_every: 5}

lifelong: {users: 6, turns: 50}  # nbs/09_assistant/evaluation/01_suite.ipynb

sizes:
  full: {}
  quick:
    lifelong: {users: 2, methods: [assistant]}
    tools: {seeds: 1, methods: [parpo, grpo], sample: 20, practice: 32}
    train: {training: {iterations: 8}, most_held_out: 60}
    log_generator: {users: 400}
    apeb: {reward_model: {epochs: 8}, most_training_cases: 2000, sample: 20, sample_endpoints: true}
    mpt: {users: 140, sample: 5, sample_endpoints: true}
    rpeval:
      sample: {explicit-single: 4, implicit-single: 0, explicit-multi: 2, implicit-multi: 0}
      english_gate: false
      sample_endpoints: true
    pahf_generator: {users: 10, products: 2}
    pahf: {shopping: {users: 2, errands: 3}, embodied: {users: 4, errands: 4}, noises: [0.2], question_costs: [0.05, 3]}
    reward_model: {epochs: 15}
    training: {iterations: 20}
    reward: {seeds: 3, folds: 1}
    policies: {seeds: 3, personal_weights: [0.5]}
    anchors: {seeds: 3, personal_weights: [0.5]}
  smoke:
    lifelong: {users: 1, turns: 2, methods: [assistant]}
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
    log_generator: {users: 40}
    apeb:
      reward_model: {epochs: 1, profile_steps: 1}
      sample: 1
      sample_endpoints: true
      judge: false
      methods: [personarl, vqra]
    sgd_generator: {dialogues: 300}
    mpt: {users: 7, validation_users: 7, sample: 1, sample_endpoints: true, methods: [latent, rag]}
    rpeval:
      sample: {explicit-single: 1, implicit-single: 0, explicit-multi: 0, implicit-multi: 0}
      english_gate: false
      sample_endpoints: true
      methods: [vanilla, rp-exact]
    pahf_generator: {users: 2, products: 1}
    pahf: {epochs: 1, shopping: {users: 1, errands: 1}, embodied: {users: 1, errands: 1}, noises: [], question_costs: [3]}
    generator: {users: 24, items: 48, train_per_user: 12, test_per_user: 8}
    reward_model: {epochs: 2, profile_steps: 2}
    training: {iterations: 3, batch: 16, communities_every: 2, checkpoint_every: 2}
    reward: {seeds: 1, folds: 1}
    policies: {seeds: 1, personal_weights: [0.5, 1]}
    anchors: {seeds: 1, personal_weights: [0.5], spreads: [1, 100]}

# For dvc.yaml, not for the stages.
pipeline: {root: ., out: build/generated}
