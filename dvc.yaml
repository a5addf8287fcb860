# Written by `make export` from the suites in nbs/lib/pipeline/01_suites.ipynb. Do not edit.
# `make public` runs these same stages through the link in pipelines/public.
# The params.yaml beside each says where its root is and which data it reads.
stages:
  params:
    wdir: ${pipeline.root}
    cmd: personarl stage params ${pipeline.out}
    deps:
    - params.yaml
    - personarl
    outs:
    - ${pipeline.out}/params:
        cache: false
        persist: true
  data:
    wdir: ${pipeline.root}
    cmd: personarl stage data ${pipeline.out}
    deps:
    - ${pipeline.out}/params/source.json
    - ${pipeline.out}/params/generator.json
    - personarl/core
    - personarl/evals
    - personarl/models
    - personarl/pipeline
    - personarl/reward
    outs:
    - ${pipeline.out}/data/coat:
        cache: false
  reward:
    wdir: ${pipeline.root}
    cmd: personarl stage reward ${pipeline.out}
    deps:
    - ${pipeline.out}/data/coat
    - ${pipeline.out}/params/reward_model.json
    - ${pipeline.out}/params/reward.json
    - personarl/core
    - personarl/evals
    - personarl/models
    - personarl/pipeline
    - personarl/reward
    outs:
    - ${pipeline.out}/results/reward.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/reward.json:
        cache: false
  reward-model:
    wdir: ${pipeline.root}
    cmd: personarl stage reward-model ${pipeline.out}
    deps:
    - ${pipeline.out}/data/coat
    - ${pipeline.out}/params/reward_model.json
    - personarl/core
    - personarl/envs
    - personarl/evals
    - personarl/models
    - personarl/parpo
    - personarl/pipeline
    - personarl/prefine
    - personarl/psgm
    - personarl/reward
    outs:
    - ${pipeline.out}/models/reward:
        cache: false
    - ${pipeline.out}/models/reward-tuning:
        cache: false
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
    - personarl/core
    - personarl/envs
    - personarl/evals
    - personarl/models
    - personarl/parpo
    - personarl/pipeline
    - personarl/prefine
    - personarl/psgm
    - personarl/reward
    outs:
    - ${pipeline.out}/models/policies:
        cache: false
  shop:
    wdir: ${pipeline.root}
    cmd: personarl stage shop ${pipeline.out}
    deps:
    - ${pipeline.out}/data/coat
    - ${pipeline.out}/models/reward
    - ${pipeline.out}/models/policies
    - personarl/core
    - personarl/envs
    - personarl/evals
    - personarl/models
    - personarl/parpo
    - personarl/pipeline
    - personarl/prefine
    - personarl/psgm
    - personarl/reward
    outs:
    - ${pipeline.out}/results/shop.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/shop.json:
        cache: false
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
    - personarl/core
    - personarl/envs
    - personarl/evals
    - personarl/models
    - personarl/parpo
    - personarl/pipeline
    - personarl/prefine
    - personarl/psgm
    - personarl/reward
    outs:
    - ${pipeline.out}/results/anchors.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/anchors.json:
        cache: false
  pahf-data:
    wdir: ${pipeline.root}
    cmd: personarl stage pahf-data ${pipeline.out}
    deps:
    - ${pipeline.out}/params/source.json
    - ${pipeline.out}/params/pahf_generator.json
    - personarl/core
    - personarl/evals
    - personarl/memory
    - personarl/models
    - personarl/pahf
    - personarl/pipeline
    outs:
    - ${pipeline.out}/data/pahf:
        cache: false
  pahf:
    wdir: ${pipeline.root}
    cmd: personarl stage pahf ${pipeline.out}
    deps:
    - ${pipeline.out}/data/pahf
    - ${pipeline.out}/params/models.json
    - ${pipeline.out}/params/pahf.json
    - personarl/core
    - personarl/evals
    - personarl/memory
    - personarl/models
    - personarl/pahf
    - personarl/pipeline
    outs:
    - ${pipeline.out}/results/pahf-shopping.parquet:
        cache: false
    - ${pipeline.out}/results/pahf-embodied.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/pahf-shopping.json:
        cache: false
    - ${pipeline.out}/results/pahf-embodied.json:
        cache: false
  rpeval-data:
    wdir: ${pipeline.root}
    cmd: personarl stage rpeval-data ${pipeline.out}
    deps:
    - ${pipeline.out}/params/source.json
    - personarl/core
    - personarl/evals
    - personarl/models
    - personarl/pipeline
    - personarl/rp_reasoner
    outs:
    - ${pipeline.out}/data/rpeval:
        cache: false
  rpeval:
    wdir: ${pipeline.root}
    cmd: personarl stage rpeval ${pipeline.out}
    deps:
    - ${pipeline.out}/data/rpeval
    - ${pipeline.out}/params/models.json
    - ${pipeline.out}/params/rpeval.json
    - personarl/core
    - personarl/evals
    - personarl/models
    - personarl/pipeline
    - personarl/rp_reasoner
    outs:
    - ${pipeline.out}/results/rpeval.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/rpeval.json:
        cache: false
  sgd-data:
    wdir: ${pipeline.root}
    cmd: personarl stage sgd-data ${pipeline.out}
    deps:
    - ${pipeline.out}/params/source.json
    - ${pipeline.out}/params/sgd_generator.json
    - personarl/core
    - personarl/evals
    - personarl/pipeline
    - personarl/prefine
    outs:
    - ${pipeline.out}/data/sgd:
        cache: false
  mpt:
    wdir: ${pipeline.root}
    cmd: personarl stage mpt ${pipeline.out}
    deps:
    - ${pipeline.out}/data/sgd
    - ${pipeline.out}/params/models.json
    - ${pipeline.out}/params/mpt.json
    - personarl/core
    - personarl/evals
    - personarl/memory
    - personarl/models
    - personarl/pipeline
    - personarl/prefine
    outs:
    - ${pipeline.out}/results/mpt.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/mpt.json:
        cache: false
  apeb-data:
    wdir: ${pipeline.root}
    cmd: personarl stage apeb-data ${pipeline.out}
    deps:
    - ${pipeline.out}/params/source.json
    - ${pipeline.out}/params/log_generator.json
    - ${pipeline.out}/params/amazon.json
    - personarl/core
    - personarl/evals
    - personarl/models
    - personarl/pipeline
    - personarl/vqra
    outs:
    - ${pipeline.out}/data/apeb:
        cache: false
  apeb:
    wdir: ${pipeline.root}
    cmd: personarl stage apeb ${pipeline.out}
    deps:
    - ${pipeline.out}/data/apeb
    - ${pipeline.out}/params/models.json
    - ${pipeline.out}/params/apeb.json
    - personarl/core
    - personarl/evals
    - personarl/models
    - personarl/pipeline
    - personarl/reward
    - personarl/vqra
    outs:
    - ${pipeline.out}/results/apeb.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/apeb.json:
        cache: false
  tools:
    wdir: ${pipeline.root}
    cmd: personarl stage tools ${pipeline.out}
    deps:
    - ${pipeline.out}/params/models.json
    - ${pipeline.out}/params/tools.json
    - personarl/core
    - personarl/envs
    - personarl/evals
    - personarl/models
    - personarl/parpo
    - personarl/pipeline
    - personarl/prefine
    - personarl/psgm
    - personarl/reward
    outs:
    - ${pipeline.out}/results/daily.parquet:
        cache: false
    - ${pipeline.out}/results/daily-hard.parquet:
        cache: false
    - ${pipeline.out}/results/merchant.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/daily.json:
        cache: false
    - ${pipeline.out}/results/daily-hard.json:
        cache: false
    - ${pipeline.out}/results/merchant.json:
        cache: false
  lifelong:
    wdir: ${pipeline.root}
    cmd: personarl stage lifelong ${pipeline.out}
    deps:
    - ${pipeline.out}/params/models.json
    - ${pipeline.out}/params/lifelong.json
    - personarl/assistant
    - personarl/core
    - personarl/evals
    - personarl/memory
    - personarl/models
    - personarl/pahf
    - personarl/pipeline
    - personarl/prefine
    - personarl/rp_reasoner
    - personarl/vqra
    outs:
    - ${pipeline.out}/results/lifelong.parquet:
        cache: false
    metrics:
    - ${pipeline.out}/results/lifelong.json:
        cache: false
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
    - personarl/assistant
    - personarl/core
    - personarl/envs
    - personarl/evals
    - personarl/memory
    - personarl/models
    - personarl/pahf
    - personarl/parpo
    - personarl/pipeline
    - personarl/prefine
    - personarl/psgm
    - personarl/reward
    - personarl/rp_reasoner
    - personarl/vqra
    outs:
    - ${pipeline.out}/reports/index.html:
        cache: false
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
    - personarl/assistant
    - personarl/core
    - personarl/envs
    - personarl/evals
    - personarl/memory
    - personarl/models
    - personarl/pahf
    - personarl/parpo
    - personarl/pipeline
    - personarl/prefine
    - personarl/psgm
    - personarl/reward
    - personarl/rp_reasoner
    - personarl/vqra
    - nbs/reports
    outs:
    - ${pipeline.out}/reports/reward.ipynb:
        cache: false
    - ${pipeline.out}/reports/shop.ipynb:
        cache: false
    - ${pipeline.out}/reports/anchors.ipynb:
        cache: false
    - ${pipeline.out}/reports/pahf-shopping.ipynb:
        cache: false
    - ${pipeline.out}/reports/pahf-embodied.ipynb:
        cache: false
    - ${pipeline.out}/reports/rpeval.ipynb:
        cache: false
    - ${pipeline.out}/reports/mpt.ipynb:
        cache: false
    - ${pipeline.out}/reports/apeb.ipynb:
        cache: false
    - ${pipeline.out}/reports/daily.ipynb:
        cache: false
    - ${pipeline.out}/reports/daily-hard.ipynb:
        cache: false
    - ${pipeline.out}/reports/merchant.ipynb:
        cache: false
    - ${pipeline.out}/reports/lifelong.ipynb:
        cache: false
