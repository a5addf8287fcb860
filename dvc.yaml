# The default pipeline. `make public` runs these same stages through the link in pipelines/public.
# The params.yaml beside each says where its root is and which data it reads.
# Stages are defined in nbs/pipeline/stages.ipynb, and tests check that the two files agree.
stages:
  params:
    wdir: ${pipeline.root}
    cmd: personarl stage params ${pipeline.out}
    deps: [params.yaml, personarl]
    outs:
      - ${pipeline.out}/params: {cache: false, persist: true}

  data:
    wdir: ${pipeline.root}
    cmd: personarl stage data ${pipeline.out}
    deps:
      - ${pipeline.out}/params/source.json
      - ${pipeline.out}/params/generator.json
      - personarl/core
      - personarl/data
      - personarl/pipeline
    outs:
      - ${pipeline.out}/data/coat: &built {cache: false}

  reward-model:
    wdir: ${pipeline.root}
    cmd: personarl stage reward-model ${pipeline.out}
    deps:
      - ${pipeline.out}/data/coat
      - ${pipeline.out}/params/reward_model.json
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/envs
      - personarl/memory
      - personarl/models
      - personarl/pipeline
      - personarl/reward
      - personarl/rl
    outs:
      - ${pipeline.out}/models/reward: *built
      - ${pipeline.out}/models/reward-tuning: *built

  policies:
    wdir: ${pipeline.root}
    cmd: personarl stage policies ${pipeline.out}
    deps:
      - ${pipeline.out}/data/coat
      - ${pipeline.out}/models/reward
      - ${pipeline.out}/models/reward-tuning
      - ${pipeline.out}/params/shop.json
      - ${pipeline.out}/params/training.json
      - ${pipeline.out}/params/skills.json
      - ${pipeline.out}/params/policies.json
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/envs
      - personarl/memory
      - personarl/models
      - personarl/pipeline
      - personarl/reward
      - personarl/rl
    outs:
      - ${pipeline.out}/models/policies: *built

  reward:
    wdir: ${pipeline.root}
    cmd: personarl stage reward ${pipeline.out}
    deps:
      - ${pipeline.out}/data/coat
      - ${pipeline.out}/params/reward_model.json
      - ${pipeline.out}/params/reward.json
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/models
      - personarl/pipeline
      - personarl/reward
    outs:
      - ${pipeline.out}/results/reward.parquet: *built
    metrics:
      - ${pipeline.out}/results/reward.json: *built

  shop:
    wdir: ${pipeline.root}
    cmd: personarl stage shop ${pipeline.out}
    deps:
      - ${pipeline.out}/data/coat
      - ${pipeline.out}/models/reward
      - ${pipeline.out}/models/policies
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/envs
      - personarl/memory
      - personarl/models
      - personarl/pipeline
      - personarl/reward
      - personarl/rl
    outs:
      - ${pipeline.out}/results/shop.parquet: *built
    metrics:
      - ${pipeline.out}/results/shop.json: *built

  anchors:
    wdir: ${pipeline.root}
    cmd: personarl stage anchors ${pipeline.out}
    deps:
      - ${pipeline.out}/data/coat
      - ${pipeline.out}/models/reward
      - ${pipeline.out}/models/reward-tuning
      - ${pipeline.out}/params/shop.json
      - ${pipeline.out}/params/training.json
      - ${pipeline.out}/params/anchors.json
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/envs
      - personarl/memory
      - personarl/models
      - personarl/pipeline
      - personarl/reward
      - personarl/rl
    outs:
      - ${pipeline.out}/results/anchors.parquet: *built
    metrics:
      - ${pipeline.out}/results/anchors.json: *built

  pahf-data:
    wdir: ${pipeline.root}
    cmd: personarl stage pahf-data ${pipeline.out}
    deps:
      - ${pipeline.out}/params/source.json
      - ${pipeline.out}/params/pahf_generator.json
      - personarl/core
      - personarl/data
      - personarl/pipeline
    outs:
      - ${pipeline.out}/data/pahf: *built

  pahf:
    wdir: ${pipeline.root}
    cmd: personarl stage pahf ${pipeline.out}
    deps:
      - ${pipeline.out}/data/pahf
      - ${pipeline.out}/params/models.json
      - ${pipeline.out}/params/pahf.json
      - personarl/agents
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/memory
      - personarl/models
      - personarl/pipeline
    outs:
      - ${pipeline.out}/results/pahf-shopping.parquet: *built
      - ${pipeline.out}/results/pahf-embodied.parquet: *built
    metrics:
      - ${pipeline.out}/results/pahf-shopping.json: *built
      - ${pipeline.out}/results/pahf-embodied.json: *built

  rpeval-data:
    wdir: ${pipeline.root}
    cmd: personarl stage rpeval-data ${pipeline.out}
    deps:
      - ${pipeline.out}/params/source.json
      - personarl/core
      - personarl/data
      - personarl/pipeline
    outs:
      - ${pipeline.out}/data/rpeval: *built

  rpeval:
    wdir: ${pipeline.root}
    cmd: personarl stage rpeval ${pipeline.out}
    deps:
      - ${pipeline.out}/data/rpeval
      - ${pipeline.out}/params/models.json
      - ${pipeline.out}/params/rpeval.json
      - personarl/agents
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/memory
      - personarl/models
      - personarl/pipeline
    outs:
      - ${pipeline.out}/results/rpeval.parquet: *built
    metrics:
      - ${pipeline.out}/results/rpeval.json: *built

  sgd-data:
    wdir: ${pipeline.root}
    cmd: personarl stage sgd-data ${pipeline.out}
    deps:
      - ${pipeline.out}/params/source.json
      - ${pipeline.out}/params/sgd_generator.json
      - personarl/core
      - personarl/data
      - personarl/pipeline
    outs:
      - ${pipeline.out}/data/sgd: *built

  mpt:
    wdir: ${pipeline.root}
    cmd: personarl stage mpt ${pipeline.out}
    deps:
      - ${pipeline.out}/data/sgd
      - ${pipeline.out}/params/models.json
      - ${pipeline.out}/params/mpt.json
      - personarl/agents
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/memory
      - personarl/models
      - personarl/pipeline
    outs:
      - ${pipeline.out}/results/mpt.parquet: *built
    metrics:
      - ${pipeline.out}/results/mpt.json: *built

  apeb-data:
    wdir: ${pipeline.root}
    cmd: personarl stage apeb-data ${pipeline.out}
    deps:
      - ${pipeline.out}/params/source.json
      - ${pipeline.out}/params/log_generator.json
      - ${pipeline.out}/params/amazon.json
      - personarl/core
      - personarl/data
      - personarl/pipeline
    outs:
      - ${pipeline.out}/data/apeb: *built

  apeb:
    wdir: ${pipeline.root}
    cmd: personarl stage apeb ${pipeline.out}
    deps:
      - ${pipeline.out}/data/apeb
      - ${pipeline.out}/params/models.json
      - ${pipeline.out}/params/apeb.json
      - personarl/agents
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/memory
      - personarl/models
      - personarl/pipeline
      - personarl/reward
    outs:
      - ${pipeline.out}/results/apeb.parquet: *built
    metrics:
      - ${pipeline.out}/results/apeb.json: *built

  tools:
    wdir: ${pipeline.root}
    cmd: personarl stage tools ${pipeline.out}
    deps:
      - ${pipeline.out}/params/models.json
      - ${pipeline.out}/params/tools.json
      - personarl/agents
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/envs
      - personarl/memory
      - personarl/models
      - personarl/pipeline
      - personarl/rl
    outs:
      - ${pipeline.out}/results/daily.parquet: *built
      - ${pipeline.out}/results/daily-hard.parquet: *built
      - ${pipeline.out}/results/merchant.parquet: *built
    metrics:
      - ${pipeline.out}/results/daily.json: *built
      - ${pipeline.out}/results/daily-hard.json: *built
      - ${pipeline.out}/results/merchant.json: *built

  lifelong:
    wdir: ${pipeline.root}
    cmd: personarl stage lifelong ${pipeline.out}
    deps:
      - ${pipeline.out}/params/models.json
      - ${pipeline.out}/params/lifelong.json
      - personarl/agents
      - personarl/bench
      - personarl/core
      - personarl/data
      - personarl/memory
      - personarl/models
      - personarl/pipeline
    outs:
      - ${pipeline.out}/results/lifelong.parquet: *built
    metrics:
      - ${pipeline.out}/results/lifelong.json: *built

  report:
    wdir: ${pipeline.root}
    cmd: personarl stage report ${pipeline.out}
    deps:
      - ${pipeline.out}/results/reward.json
      - ${pipeline.out}/results/shop.json
      - ${pipeline.out}/results/anchors.json
      - ${pipeline.out}/results/pahf-shopping.json
      - ${pipeline.out}/results/pahf-embodied.json
      - ${pipeline.out}/results/rpeval.json
      - ${pipeline.out}/results/mpt.json
      - ${pipeline.out}/results/apeb.json
      - ${pipeline.out}/results/daily.json
      - ${pipeline.out}/results/daily-hard.json
      - ${pipeline.out}/results/merchant.json
      - ${pipeline.out}/results/lifelong.json
      - personarl/agents
      - personarl/bench
      - personarl/core
      - personarl/pipeline
      - personarl/report
    outs:
      - ${pipeline.out}/reports/index.html: *built

  # Executed notebooks differ from run to run, so nothing depends on them.
  notebooks:
    wdir: ${pipeline.root}
    cmd: personarl stage notebooks ${pipeline.out}
    deps:
      - ${pipeline.out}/results/reward.json
      - ${pipeline.out}/results/shop.json
      - ${pipeline.out}/results/anchors.json
      - ${pipeline.out}/results/pahf-shopping.json
      - ${pipeline.out}/results/pahf-embodied.json
      - ${pipeline.out}/results/rpeval.json
      - ${pipeline.out}/results/mpt.json
      - ${pipeline.out}/results/apeb.json
      - ${pipeline.out}/results/daily.json
      - ${pipeline.out}/results/daily-hard.json
      - ${pipeline.out}/results/merchant.json
      - ${pipeline.out}/results/lifelong.json
      - nbs/reports
      - personarl/agents
      - personarl/bench
      - personarl/core
      - personarl/pipeline
      - personarl/report
    outs:
      - ${pipeline.out}/reports/reward.ipynb: *built
      - ${pipeline.out}/reports/shop.ipynb: *built
      - ${pipeline.out}/reports/anchors.ipynb: *built
      - ${pipeline.out}/reports/pahf-shopping.ipynb: *built
      - ${pipeline.out}/reports/pahf-embodied.ipynb: *built
      - ${pipeline.out}/reports/rpeval.ipynb: *built
      - ${pipeline.out}/reports/mpt.ipynb: *built
      - ${pipeline.out}/reports/apeb.ipynb: *built
      - ${pipeline.out}/reports/daily.ipynb: *built
      - ${pipeline.out}/reports/daily-hard.ipynb: *built
      - ${pipeline.out}/reports/merchant.ipynb: *built
      - ${pipeline.out}/reports/lifelong.ipynb: *built
