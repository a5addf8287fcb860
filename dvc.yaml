# Written by `make export` from the suites in nbs/lib/pipeline/01_suites.ipynb. Do not edit.
metrics:
- build/${data}/live/reward-model/metrics.json
- build/${data}/live/policies/parpo/metrics.json
plots:
- build/${data}/live/reward-model/plots/metrics:
    x: step
- build/${data}/live/policies/parpo/plots/metrics:
    x: step
stages:
  params:
    cmd: python -m personarl stage params
    params:
    - params.yaml: null
    deps:
    - personarl
    - own
    outs:
    - build/${data}/params:
        persist: true
  data:
    cmd: python -m personarl stage data
    params:
    - generator
    deps:
    - build/${data}/params/source.json
    - build/${data}/params/generator.json
    - personarl/core/_config.py
    - personarl/core/_delimited.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tables.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/reward/_inputs.py
    - personarl/reward/evaluation/_data.py
    outs:
    - build/${data}/data/coat
    - build/${data}/stamps/data.json
  reward:
    cmd: python -m personarl stage reward
    params:
    - generator
    - reward_model
    - reward
    deps:
    - build/${data}/data/coat
    - build/${data}/params/generator.json
    - build/${data}/params/reward_model.json
    - build/${data}/params/reward.json
    - personarl/core/_config.py
    - personarl/core/_delimited.py
    - personarl/core/_engine.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tables.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/reward/_disentanglement.py
    - personarl/reward/_fitted.py
    - personarl/reward/_inputs.py
    - personarl/reward/_lightgcn.py
    - personarl/reward/_rating_head.py
    - personarl/reward/_reward_model.py
    - personarl/reward/_training.py
    - personarl/reward/evaluation/_baselines.py
    - personarl/reward/evaluation/_data.py
    - personarl/reward/evaluation/_experiment.py
    - personarl/reward/evaluation/_suite.py
    outs:
    - build/${data}/results/reward.json
    - build/${data}/results/reward.parquet
    - build/${data}/stamps/reward.json
    metrics:
    - build/${data}/metrics/reward.json
    plots:
    - build/${data}/plots/reward.csv:
        template: bar_horizontal
        x: score
        y: method
        title: reward
  reward-model:
    cmd: python -m personarl stage reward-model
    params:
    - reward_model
    deps:
    - build/${data}/data/coat
    - build/${data}/params/reward_model.json
    - personarl/core
    - personarl/envs/_checked.py
    - personarl/envs/_shop.py
    - personarl/evals/_downloads.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models/_asking.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/parpo/_advantages.py
    - personarl/parpo/_anchors.py
    - personarl/parpo/_baselines.py
    - personarl/parpo/_losses.py
    - personarl/parpo/_policies.py
    - personarl/parpo/_settings.py
    - personarl/parpo/_training.py
    - personarl/parpo/evaluation/_methods.py
    - personarl/parpo/evaluation/_shop.py
    - personarl/parpo/evaluation/_suites.py
    - personarl/psgm
    - personarl/psgm/evaluation
    - personarl/reward/_disentanglement.py
    - personarl/reward/_fitted.py
    - personarl/reward/_inputs.py
    - personarl/reward/_lightgcn.py
    - personarl/reward/_rating_head.py
    - personarl/reward/_reward_model.py
    - personarl/reward/_training.py
    - personarl/reward/evaluation/_baselines.py
    - personarl/reward/evaluation/_data.py
    - personarl/reward/evaluation/_experiment.py
    - personarl/reward/evaluation/_suite.py
    outs:
    - build/${data}/models/reward
    - build/${data}/models/reward-tuning
    - build/${data}/live/reward-model
    - build/${data}/stamps/reward-model.json
  policies:
    cmd: python -m personarl stage policies
    params:
    - shop
    - training
    - skills
    - policies
    deps:
    - build/${data}/data/coat
    - build/${data}/models/reward
    - build/${data}/models/reward-tuning
    - build/${data}/params/shop.json
    - build/${data}/params/training.json
    - build/${data}/params/skills.json
    - build/${data}/params/policies.json
    - personarl/core
    - personarl/envs/_checked.py
    - personarl/envs/_shop.py
    - personarl/evals/_downloads.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models/_asking.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/parpo/_advantages.py
    - personarl/parpo/_anchors.py
    - personarl/parpo/_baselines.py
    - personarl/parpo/_losses.py
    - personarl/parpo/_policies.py
    - personarl/parpo/_settings.py
    - personarl/parpo/_training.py
    - personarl/parpo/evaluation/_methods.py
    - personarl/parpo/evaluation/_shop.py
    - personarl/parpo/evaluation/_suites.py
    - personarl/psgm
    - personarl/psgm/evaluation
    - personarl/reward/_disentanglement.py
    - personarl/reward/_fitted.py
    - personarl/reward/_inputs.py
    - personarl/reward/_lightgcn.py
    - personarl/reward/_rating_head.py
    - personarl/reward/_reward_model.py
    - personarl/reward/_training.py
    - personarl/reward/evaluation/_baselines.py
    - personarl/reward/evaluation/_data.py
    - personarl/reward/evaluation/_experiment.py
    - personarl/reward/evaluation/_suite.py
    outs:
    - build/${data}/models/policies
    - build/${data}/live/policies
    - build/${data}/stamps/policies.json
  shop:
    cmd: python -m personarl stage shop
    params:
    - generator
    - reward_model
    - shop
    - training
    - skills
    - policies
    deps:
    - build/${data}/data/coat
    - build/${data}/models/reward
    - build/${data}/models/policies
    - build/${data}/params/generator.json
    - build/${data}/params/reward_model.json
    - build/${data}/params/shop.json
    - build/${data}/params/training.json
    - build/${data}/params/skills.json
    - build/${data}/params/policies.json
    - personarl/core
    - personarl/envs/_checked.py
    - personarl/envs/_shop.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models/_asking.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/parpo/_advantages.py
    - personarl/parpo/_anchors.py
    - personarl/parpo/_baselines.py
    - personarl/parpo/_losses.py
    - personarl/parpo/_policies.py
    - personarl/parpo/_settings.py
    - personarl/parpo/_training.py
    - personarl/parpo/evaluation/_methods.py
    - personarl/parpo/evaluation/_shop.py
    - personarl/parpo/evaluation/_suites.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/psgm
    - personarl/psgm/evaluation
    - personarl/reward/_disentanglement.py
    - personarl/reward/_fitted.py
    - personarl/reward/_inputs.py
    - personarl/reward/_lightgcn.py
    - personarl/reward/_rating_head.py
    - personarl/reward/_reward_model.py
    - personarl/reward/_training.py
    - personarl/reward/evaluation/_baselines.py
    - personarl/reward/evaluation/_data.py
    - personarl/reward/evaluation/_experiment.py
    - personarl/reward/evaluation/_suite.py
    outs:
    - build/${data}/results/shop.json
    - build/${data}/results/shop.parquet
    - build/${data}/stamps/shop.json
    metrics:
    - build/${data}/metrics/shop.json
    plots:
    - build/${data}/plots/shop.csv:
        template: bar_horizontal
        x: score
        y: method
        title: shop
  anchors:
    cmd: python -m personarl stage anchors
    params:
    - shop
    - training
    - anchors
    - generator
    - reward_model
    deps:
    - build/${data}/data/coat
    - build/${data}/models/reward
    - build/${data}/models/reward-tuning
    - build/${data}/params/shop.json
    - build/${data}/params/training.json
    - build/${data}/params/anchors.json
    - build/${data}/params/generator.json
    - build/${data}/params/reward_model.json
    - personarl/core
    - personarl/envs/_checked.py
    - personarl/envs/_shop.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models/_asking.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/parpo/_advantages.py
    - personarl/parpo/_anchors.py
    - personarl/parpo/_baselines.py
    - personarl/parpo/_losses.py
    - personarl/parpo/_policies.py
    - personarl/parpo/_settings.py
    - personarl/parpo/_training.py
    - personarl/parpo/evaluation/_methods.py
    - personarl/parpo/evaluation/_shop.py
    - personarl/parpo/evaluation/_suites.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/psgm
    - personarl/psgm/evaluation
    - personarl/reward/_disentanglement.py
    - personarl/reward/_fitted.py
    - personarl/reward/_inputs.py
    - personarl/reward/_lightgcn.py
    - personarl/reward/_rating_head.py
    - personarl/reward/_reward_model.py
    - personarl/reward/_training.py
    - personarl/reward/evaluation/_baselines.py
    - personarl/reward/evaluation/_data.py
    - personarl/reward/evaluation/_experiment.py
    - personarl/reward/evaluation/_suite.py
    outs:
    - build/${data}/results/anchors.json
    - build/${data}/results/anchors.parquet
    - build/${data}/stamps/anchors.json
    metrics:
    - build/${data}/metrics/anchors.json
    plots:
    - build/${data}/plots/anchors.csv:
        template: bar_horizontal
        x: score
        y: method
        title: anchors
  pahf-data:
    cmd: python -m personarl stage pahf-data
    params:
    - pahf_generator
    deps:
    - build/${data}/params/source.json
    - build/${data}/params/pahf_generator.json
    - personarl/core/_config.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/memory/_extraction.py
    - personarl/memory/_memory.py
    - personarl/memory/_revision.py
    - personarl/memory/_stores.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/pahf/_loop.py
    - personarl/pahf/evaluation/_data.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    outs:
    - build/${data}/data/pahf
    - build/${data}/stamps/pahf-data.json
  pahf:
    cmd: python -m personarl stage pahf
    params:
    - pahf_generator
    - models
    - pahf
    deps:
    - build/${data}/data/pahf
    - build/${data}/params/pahf_generator.json
    - build/${data}/params/models.json
    - build/${data}/params/pahf.json
    - personarl/core/_config.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/memory/_extraction.py
    - personarl/memory/_memory.py
    - personarl/memory/_revision.py
    - personarl/memory/_stores.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_likelihood.py
    - personarl/models/_loading.py
    - personarl/models/_local.py
    - personarl/models/_parsing.py
    - personarl/pahf
    - personarl/pahf/evaluation
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    outs:
    - build/${data}/results/pahf-shopping.json
    - build/${data}/results/pahf-shopping.parquet
    - build/${data}/results/pahf-embodied.json
    - build/${data}/results/pahf-embodied.parquet
    - build/${data}/stamps/pahf.json
    metrics:
    - build/${data}/metrics/pahf-shopping.json
    - build/${data}/metrics/pahf-embodied.json
    plots:
    - build/${data}/plots/pahf-shopping.csv:
        template: bar_horizontal
        x: score
        y: method
        title: pahf-shopping
    - build/${data}/plots/pahf-embodied.csv:
        template: bar_horizontal
        x: score
        y: method
        title: pahf-embodied
  rpeval-data:
    cmd: python -m personarl stage rpeval-data
    deps:
    - build/${data}/params/source.json
    - personarl/core/_config.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models/_asking.py
    - personarl/models/_embedders.py
    - personarl/models/_endpoint.py
    - personarl/models/_hub.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/rp_reasoner/_gate.py
    - personarl/rp_reasoner/_ranks.py
    - personarl/rp_reasoner/evaluation/_data.py
    outs:
    - build/${data}/data/rpeval
    - build/${data}/stamps/rpeval-data.json
  rpeval:
    cmd: python -m personarl stage rpeval
    params:
    - models
    - rpeval
    deps:
    - build/${data}/data/rpeval
    - build/${data}/params/models.json
    - build/${data}/params/rpeval.json
    - personarl/core/_config.py
    - personarl/core/_delimited.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tables.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/rp_reasoner
    - personarl/rp_reasoner/evaluation
    outs:
    - build/${data}/results/rpeval.json
    - build/${data}/results/rpeval.parquet
    - build/${data}/stamps/rpeval.json
    metrics:
    - build/${data}/metrics/rpeval.json
    plots:
    - build/${data}/plots/rpeval.csv:
        template: bar_horizontal
        x: score
        y: method
        title: rpeval
  sgd-data:
    cmd: python -m personarl stage sgd-data
    params:
    - sgd_generator
    deps:
    - build/${data}/params/source.json
    - build/${data}/params/sgd_generator.json
    - personarl/core/_config.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tools.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/prefine/evaluation/_dialogues.py
    outs:
    - build/${data}/data/sgd
    - build/${data}/stamps/sgd-data.json
  mpt:
    cmd: python -m personarl stage mpt
    params:
    - sgd_generator
    - models
    - mpt
    deps:
    - build/${data}/data/sgd
    - build/${data}/params/sgd_generator.json
    - build/${data}/params/models.json
    - build/${data}/params/mpt.json
    - personarl/core/_config.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tools.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/memory/_extraction.py
    - personarl/memory/_memory.py
    - personarl/memory/_revision.py
    - personarl/memory/_stores.py
    - personarl/models
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/prefine
    - personarl/prefine/evaluation
    outs:
    - build/${data}/results/mpt.json
    - build/${data}/results/mpt.parquet
    - build/${data}/stamps/mpt.json
    metrics:
    - build/${data}/metrics/mpt.json
    plots:
    - build/${data}/plots/mpt.csv:
        template: bar_horizontal
        x: score
        y: method
        title: mpt
  apeb-data:
    cmd: python -m personarl stage apeb-data
    params:
    - log_generator
    deps:
    - build/${data}/params/source.json
    - build/${data}/params/log_generator.json
    - build/${data}/params/amazon.json
    - personarl/core/_config.py
    - personarl/core/_delimited.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tables.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models/_asking.py
    - personarl/models/_language_model.py
    - personarl/models/_parsing.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/vqra/_vqra.py
    - personarl/vqra/evaluation/_logs.py
    outs:
    - build/${data}/data/apeb
    - build/${data}/stamps/apeb-data.json
  apeb:
    cmd: python -m personarl stage apeb
    params:
    - log_generator
    - models
    - apeb
    deps:
    - build/${data}/data/apeb
    - build/${data}/params/log_generator.json
    - build/${data}/params/models.json
    - build/${data}/params/apeb.json
    - personarl/core/_config.py
    - personarl/core/_delimited.py
    - personarl/core/_engine.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tables.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_race.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/reward/_disentanglement.py
    - personarl/reward/_fitted.py
    - personarl/reward/_inputs.py
    - personarl/reward/_lightgcn.py
    - personarl/reward/_rating_head.py
    - personarl/reward/_reward_model.py
    - personarl/reward/_training.py
    - personarl/vqra
    - personarl/vqra/evaluation
    outs:
    - build/${data}/results/apeb.json
    - build/${data}/results/apeb.parquet
    - build/${data}/stamps/apeb.json
    metrics:
    - build/${data}/metrics/apeb.json
    plots:
    - build/${data}/plots/apeb.csv:
        template: bar_horizontal
        x: score
        y: method
        title: apeb
  tools:
    cmd: python -m personarl stage tools
    params:
    - models
    - skills
    - tools
    deps:
    - build/${data}/params/models.json
    - build/${data}/params/skills.json
    - build/${data}/params/tools.json
    - personarl/core/_config.py
    - personarl/core/_engine.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tools.py
    - personarl/core/_trajectory.py
    - personarl/core/_words.py
    - personarl/envs/_checked.py
    - personarl/envs/_daily.py
    - personarl/envs/_merchant.py
    - personarl/envs/_shop.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/models
    - personarl/parpo/_advantages.py
    - personarl/parpo/_anchors.py
    - personarl/parpo/_baselines.py
    - personarl/parpo/_losses.py
    - personarl/parpo/_policies.py
    - personarl/parpo/_settings.py
    - personarl/parpo/_training.py
    - personarl/parpo/evaluation/_methods.py
    - personarl/parpo/evaluation/_tool_suites.py
    - personarl/parpo/evaluation/_tools.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/prefine/_baselines.py
    - personarl/prefine/_prefine.py
    - personarl/psgm/_evolution.py
    - personarl/psgm/_graph.py
    - personarl/psgm/_retrieval.py
    outs:
    - build/${data}/results/daily.json
    - build/${data}/results/daily.parquet
    - build/${data}/results/daily-hard.json
    - build/${data}/results/daily-hard.parquet
    - build/${data}/results/merchant.json
    - build/${data}/results/merchant.parquet
    - build/${data}/stamps/tools.json
    metrics:
    - build/${data}/metrics/daily.json
    - build/${data}/metrics/daily-hard.json
    - build/${data}/metrics/merchant.json
    plots:
    - build/${data}/plots/daily.csv:
        template: bar_horizontal
        x: score
        y: method
        title: daily
    - build/${data}/plots/daily-hard.csv:
        template: bar_horizontal
        x: score
        y: method
        title: daily-hard
    - build/${data}/plots/merchant.csv:
        template: bar_horizontal
        x: score
        y: method
        title: merchant
  lifelong:
    cmd: python -m personarl stage lifelong
    params:
    - models
    - lifelong
    deps:
    - build/${data}/params/models.json
    - build/${data}/params/lifelong.json
    - personarl/assistant/_assistant.py
    - personarl/assistant/_calling.py
    - personarl/assistant/_conversation.py
    - personarl/assistant/_notes.py
    - personarl/assistant/evaluation/_suite.py
    - personarl/core/_config.py
    - personarl/core/_errors.py
    - personarl/core/_files.py
    - personarl/core/_meter.py
    - personarl/core/_parallel.py
    - personarl/core/_plugins.py
    - personarl/core/_ratings.py
    - personarl/core/_tools.py
    - personarl/core/_words.py
    - personarl/evals/_downloads.py
    - personarl/evals/_origin.py
    - personarl/evals/_page.py
    - personarl/evals/_results.py
    - personarl/evals/_suite.py
    - personarl/memory/_extraction.py
    - personarl/memory/_memory.py
    - personarl/memory/_revision.py
    - personarl/memory/_stores.py
    - personarl/models
    - personarl/pahf/_loop.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_suites.py
    - personarl/prefine/_grounding.py
    - personarl/prefine/_habits.py
    - personarl/prefine/_latent.py
    - personarl/prefine/_prefine.py
    - personarl/rp_reasoner/_gate.py
    - personarl/rp_reasoner/_ranks.py
    - personarl/rp_reasoner/_reasoner.py
    - personarl/vqra/_vqra.py
    outs:
    - build/${data}/results/lifelong.json
    - build/${data}/results/lifelong.parquet
    - build/${data}/stamps/lifelong.json
    metrics:
    - build/${data}/metrics/lifelong.json
    plots:
    - build/${data}/plots/lifelong.csv:
        template: bar_horizontal
        x: score
        y: method
        title: lifelong
  report:
    cmd: python -m personarl stage report
    deps:
    - build/${data}/results/reward.json
    - build/${data}/results/reward.parquet
    - build/${data}/results/shop.json
    - build/${data}/results/shop.parquet
    - build/${data}/results/anchors.json
    - build/${data}/results/anchors.parquet
    - build/${data}/results/pahf-shopping.json
    - build/${data}/results/pahf-shopping.parquet
    - build/${data}/results/pahf-embodied.json
    - build/${data}/results/pahf-embodied.parquet
    - build/${data}/results/rpeval.json
    - build/${data}/results/rpeval.parquet
    - build/${data}/results/mpt.json
    - build/${data}/results/mpt.parquet
    - build/${data}/results/apeb.json
    - build/${data}/results/apeb.parquet
    - build/${data}/results/daily.json
    - build/${data}/results/daily.parquet
    - build/${data}/results/daily-hard.json
    - build/${data}/results/daily-hard.parquet
    - build/${data}/results/merchant.json
    - build/${data}/results/merchant.parquet
    - build/${data}/results/lifelong.json
    - build/${data}/results/lifelong.parquet
    - personarl/assistant/_assistant.py
    - personarl/assistant/_calling.py
    - personarl/assistant/_conversation.py
    - personarl/assistant/_notes.py
    - personarl/assistant/evaluation/_suite.py
    - personarl/core
    - personarl/envs/_checked.py
    - personarl/envs/_daily.py
    - personarl/envs/_merchant.py
    - personarl/envs/_shop.py
    - personarl/evals
    - personarl/memory/_extraction.py
    - personarl/memory/_memory.py
    - personarl/memory/_revision.py
    - personarl/memory/_stores.py
    - personarl/models
    - personarl/pahf
    - personarl/pahf/evaluation
    - personarl/parpo/_advantages.py
    - personarl/parpo/_anchors.py
    - personarl/parpo/_baselines.py
    - personarl/parpo/_losses.py
    - personarl/parpo/_policies.py
    - personarl/parpo/_settings.py
    - personarl/parpo/_training.py
    - personarl/parpo/evaluation/_methods.py
    - personarl/parpo/evaluation/_shop.py
    - personarl/parpo/evaluation/_suites.py
    - personarl/parpo/evaluation/_tool_suites.py
    - personarl/parpo/evaluation/_tools.py
    - personarl/pipeline/_claims.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_report.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_stamps.py
    - personarl/pipeline/_suites.py
    - personarl/pipeline/_whole_run.py
    - personarl/prefine
    - personarl/prefine/evaluation
    - personarl/psgm
    - personarl/psgm/evaluation
    - personarl/reward/_disentanglement.py
    - personarl/reward/_fitted.py
    - personarl/reward/_inputs.py
    - personarl/reward/_lightgcn.py
    - personarl/reward/_rating_head.py
    - personarl/reward/_reward_model.py
    - personarl/reward/_training.py
    - personarl/reward/evaluation/_baselines.py
    - personarl/reward/evaluation/_data.py
    - personarl/reward/evaluation/_experiment.py
    - personarl/reward/evaluation/_suite.py
    - personarl/rp_reasoner
    - personarl/rp_reasoner/evaluation
    - personarl/vqra
    - personarl/vqra/evaluation
    outs:
    - build/${data}/reports/index.html
    - build/${data}/results/claims.json
    - build/${data}/reports/exports
    - build/${data}/stamps/report.json
  notebooks:
    cmd: python -m personarl stage notebooks
    deps:
    - build/${data}/results/reward.json
    - build/${data}/results/reward.parquet
    - build/${data}/results/shop.json
    - build/${data}/results/shop.parquet
    - build/${data}/results/anchors.json
    - build/${data}/results/anchors.parquet
    - build/${data}/results/pahf-shopping.json
    - build/${data}/results/pahf-shopping.parquet
    - build/${data}/results/pahf-embodied.json
    - build/${data}/results/pahf-embodied.parquet
    - build/${data}/results/rpeval.json
    - build/${data}/results/rpeval.parquet
    - build/${data}/results/mpt.json
    - build/${data}/results/mpt.parquet
    - build/${data}/results/apeb.json
    - build/${data}/results/apeb.parquet
    - build/${data}/results/daily.json
    - build/${data}/results/daily.parquet
    - build/${data}/results/daily-hard.json
    - build/${data}/results/daily-hard.parquet
    - build/${data}/results/merchant.json
    - build/${data}/results/merchant.parquet
    - build/${data}/results/lifelong.json
    - build/${data}/results/lifelong.parquet
    - personarl/assistant/_assistant.py
    - personarl/assistant/_calling.py
    - personarl/assistant/_conversation.py
    - personarl/assistant/_notes.py
    - personarl/assistant/evaluation/_suite.py
    - personarl/core
    - personarl/envs/_checked.py
    - personarl/envs/_daily.py
    - personarl/envs/_merchant.py
    - personarl/envs/_shop.py
    - personarl/evals
    - personarl/memory/_extraction.py
    - personarl/memory/_memory.py
    - personarl/memory/_revision.py
    - personarl/memory/_stores.py
    - personarl/models
    - personarl/pahf
    - personarl/pahf/evaluation
    - personarl/parpo/_advantages.py
    - personarl/parpo/_anchors.py
    - personarl/parpo/_baselines.py
    - personarl/parpo/_losses.py
    - personarl/parpo/_policies.py
    - personarl/parpo/_settings.py
    - personarl/parpo/_training.py
    - personarl/parpo/evaluation/_methods.py
    - personarl/parpo/evaluation/_shop.py
    - personarl/parpo/evaluation/_suites.py
    - personarl/parpo/evaluation/_tool_suites.py
    - personarl/parpo/evaluation/_tools.py
    - personarl/pipeline/_claims.py
    - personarl/pipeline/_params.py
    - personarl/pipeline/_report.py
    - personarl/pipeline/_stages.py
    - personarl/pipeline/_stamps.py
    - personarl/pipeline/_suites.py
    - personarl/pipeline/_whole_run.py
    - personarl/prefine
    - personarl/prefine/evaluation
    - personarl/psgm
    - personarl/psgm/evaluation
    - personarl/reward/_disentanglement.py
    - personarl/reward/_fitted.py
    - personarl/reward/_inputs.py
    - personarl/reward/_lightgcn.py
    - personarl/reward/_rating_head.py
    - personarl/reward/_reward_model.py
    - personarl/reward/_training.py
    - personarl/reward/evaluation/_baselines.py
    - personarl/reward/evaluation/_data.py
    - personarl/reward/evaluation/_experiment.py
    - personarl/reward/evaluation/_suite.py
    - personarl/rp_reasoner
    - personarl/rp_reasoner/evaluation
    - personarl/vqra
    - personarl/vqra/evaluation
    - nbs/reports
    outs:
    - build/${data}/reports/reward.ipynb
    - build/${data}/reports/shop.ipynb
    - build/${data}/reports/anchors.ipynb
    - build/${data}/reports/pahf-shopping.ipynb
    - build/${data}/reports/pahf-embodied.ipynb
    - build/${data}/reports/rpeval.ipynb
    - build/${data}/reports/mpt.ipynb
    - build/${data}/reports/apeb.ipynb
    - build/${data}/reports/daily.ipynb
    - build/${data}/reports/daily-hard.ipynb
    - build/${data}/reports/merchant.ipynb
    - build/${data}/reports/lifelong.ipynb
    - build/${data}/stamps/notebooks.json
