# The pipeline. `data` is set in params.yaml, and nbs/lib/pipeline/stages.ipynb has what each stage does.
# A stage runs the suites whose results it lists. tests/test_layout.py checks that it lists all of their code.
metrics:
  - build/${data}/metrics
  - build/${data}/live/reward-model/metrics.json
  - build/${data}/live/policies/parpo/metrics.json
plots:
  - build/${data}/plots: {template: bar_horizontal, x: score, y: method}
  - build/${data}/live/reward-model/plots/metrics: {x: step}
  - build/${data}/live/policies/parpo/plots/metrics: {x: step}

stages:
  # Writes each stage's own parameters, so that a change reruns only the stages that it reaches.
  params:
    cmd: python -m personarl stage params
    params: [params.yaml: null]
    deps: [personarl, own]
    outs: ["build/${data}/params": {persist: true}]  # never from the run cache, since SIZE may change it

  # It takes seconds, and later stages rerun only if their data comes out differently.
  data:
    cmd: python -m personarl stage data
    deps: ["build/${data}/params/source.json", personarl]
    outs: [
      "build/${data}/data/coat", "build/${data}/data/pahf", "build/${data}/data/talk", "build/${data}/data/rpeval",
      "build/${data}/data/sgd", "build/${data}/data/apeb", "build/${data}/data/recall",
    ]

  reward:
    cmd: python -m personarl stage reward
    deps: [
      "build/${data}/params/reward.json", "build/${data}/data/coat", personarl/pipeline, personarl/core,
      personarl/models, personarl/reward, personarl/evals/_results.py, personarl/evals/_suite.py,
      personarl/evals/suites/_reward.py, personarl/evals/suites/_reward_data.py, personarl/data/packages.yaml,
      personarl/data/ratings.yaml, personarl/data/report/metrics.yaml,
    ]
    outs: [
      "build/${data}/results/reward.json", "build/${data}/results/reward.parquet",
      "build/${data}/metrics/reward.json", "build/${data}/plots/reward.csv",
    ]

  reward-model:
    cmd: python -m personarl stage reward-model
    deps: [
      "build/${data}/params/reward-model.json", "build/${data}/data/coat", personarl/pipeline, personarl/core,
      personarl/envs, personarl/models, personarl/parpo, personarl/psgm, personarl/reward, personarl/evals/_results.py,
      personarl/evals/_suite.py, personarl/evals/suites/_policies.py, personarl/evals/suites/_policy_methods.py,
      personarl/evals/suites/_reward.py, personarl/evals/suites/_reward_data.py, personarl/data/packages.yaml,
      personarl/data/policy_methods.yaml, personarl/data/ratings.yaml, personarl/data/report/metrics.yaml,
    ]
    outs: [
      "build/${data}/models/reward", "build/${data}/models/reward-tuning", "build/${data}/live/reward-model",
    ]

  shop:
    cmd: python -m personarl stage shop
    deps: [
      "build/${data}/params/shop.json", "build/${data}/data/coat", "build/${data}/models/reward",
      "build/${data}/models/reward-tuning", personarl/pipeline, personarl/core, personarl/envs, personarl/models,
      personarl/parpo, personarl/psgm, personarl/reward, personarl/evals/_results.py, personarl/evals/_suite.py,
      personarl/evals/suites/_policies.py, personarl/evals/suites/_policy_methods.py, personarl/evals/suites/_reward.py,
      personarl/evals/suites/_reward_data.py, personarl/data/packages.yaml, personarl/data/policy_methods.yaml,
      personarl/data/ratings.yaml, personarl/data/report/metrics.yaml,
    ]
    outs: [
      "build/${data}/models/policies", "build/${data}/live/policies", "build/${data}/results/shop.json",
      "build/${data}/results/shop.parquet", "build/${data}/metrics/shop.json", "build/${data}/plots/shop.csv",
    ]

  anchors:
    cmd: python -m personarl stage anchors
    deps: [
      "build/${data}/params/anchors.json", "build/${data}/data/coat", "build/${data}/models/reward",
      "build/${data}/models/reward-tuning", personarl/pipeline, personarl/core, personarl/envs, personarl/models,
      personarl/parpo, personarl/psgm, personarl/reward, personarl/evals/_results.py, personarl/evals/_suite.py,
      personarl/evals/suites/_policies.py, personarl/evals/suites/_policy_methods.py, personarl/evals/suites/_reward.py,
      personarl/evals/suites/_reward_data.py, personarl/data/packages.yaml, personarl/data/policy_methods.yaml,
      personarl/data/ratings.yaml, personarl/data/report/metrics.yaml,
    ]
    outs: [
      "build/${data}/results/anchors.json", "build/${data}/results/anchors.parquet",
      "build/${data}/metrics/anchors.json", "build/${data}/plots/anchors.csv",
    ]

  pahf:
    cmd: python -m personarl stage pahf
    deps: [
      "build/${data}/params/pahf.json", "build/${data}/data/pahf", personarl/pipeline, personarl/core, personarl/memory,
      personarl/models, personarl/pahf, personarl/stores, personarl/weights, personarl/evals/_results.py,
      personarl/evals/_runner.py, personarl/evals/_suite.py, personarl/evals/suites/_pahf.py,
      personarl/data/chinese_questions.yaml, personarl/data/memory, personarl/data/packages.yaml,
      personarl/data/pahf.yaml, personarl/data/report/metrics.yaml, personarl/data/schemas,
      personarl/data/suites/pahf.yaml,
    ]
    outs: [
      "build/${data}/results/pahf-shopping.json", "build/${data}/results/pahf-shopping.parquet",
      "build/${data}/results/pahf-shopping.transcript.jsonl", "build/${data}/metrics/pahf-shopping.json",
      "build/${data}/plots/pahf-shopping.csv", "build/${data}/results/pahf-embodied.json",
      "build/${data}/results/pahf-embodied.parquet", "build/${data}/results/pahf-embodied.transcript.jsonl",
      "build/${data}/metrics/pahf-embodied.json", "build/${data}/plots/pahf-embodied.csv",
    ]

  # The memory's classifiers
  heads:
    cmd: python -m personarl stage heads
    deps: [
      "build/${data}/params/heads.json", "build/${data}/data/talk", personarl/pipeline, personarl/assistant,
      personarl/core, personarl/memory, personarl/models, personarl/pahf, personarl/prefine, personarl/rp_reasoner,
      personarl/stores, personarl/vqra, personarl/weights, personarl/evals/_results.py, personarl/evals/_runner.py,
      personarl/evals/_suite.py, personarl/evals/suites/_classifier_training.py,
      personarl/evals/suites/_example_pairs.py, personarl/evals/suites/_examples.py, personarl/evals/suites/_mem0.py,
      personarl/evals/suites/_relevance_training.py, personarl/evals/suites/_talk.py,
      personarl/evals/suites/_talk_data.py, personarl/data/chinese_questions.yaml, personarl/data/memory,
      personarl/data/packages.yaml, personarl/data/pahf.yaml, personarl/data/report/metrics.yaml,
      personarl/data/rp_reasoner.yaml, personarl/data/schemas, personarl/data/tool_habits.yaml,
      personarl/data/vqra.yaml,
    ]
    outs: [
      "build/${data}/heads",
    ]

  talk:
    cmd: python -m personarl stage talk
    deps: [
      "build/${data}/params/talk.json", "build/${data}/data/talk", "build/${data}/heads", personarl/pipeline,
      personarl/assistant, personarl/core, personarl/memory, personarl/models, personarl/pahf, personarl/prefine,
      personarl/rp_reasoner, personarl/stores, personarl/vqra, personarl/weights, personarl/evals/_results.py,
      personarl/evals/_runner.py, personarl/evals/_suite.py, personarl/evals/suites/_classifier_training.py,
      personarl/evals/suites/_example_pairs.py, personarl/evals/suites/_examples.py, personarl/evals/suites/_mem0.py,
      personarl/evals/suites/_relevance_training.py, personarl/evals/suites/_talk.py,
      personarl/evals/suites/_talk_data.py, personarl/data/chinese_questions.yaml, personarl/data/memory,
      personarl/data/packages.yaml, personarl/data/pahf.yaml, personarl/data/report/metrics.yaml,
      personarl/data/rp_reasoner.yaml, personarl/data/schemas, personarl/data/tool_habits.yaml,
      personarl/data/vqra.yaml,
    ]
    outs: [
      "build/${data}/results/talk.json", "build/${data}/results/talk.parquet",
      "build/${data}/results/talk.transcript.jsonl", "build/${data}/metrics/talk.json",
      "build/${data}/plots/talk.csv",
    ]

  recall:
    cmd: python -m personarl stage recall
    deps: [
      "build/${data}/params/recall.json", "build/${data}/data/recall", personarl/pipeline, personarl/assistant,
      personarl/core, personarl/memory, personarl/models, personarl/pahf, personarl/prefine, personarl/rp_reasoner,
      personarl/stores, personarl/vqra, personarl/weights, personarl/evals/_results.py, personarl/evals/_runner.py,
      personarl/evals/_suite.py, personarl/evals/suites/_mem0.py, personarl/evals/suites/_recall.py,
      personarl/evals/suites/_recall_data.py, personarl/evals/suites/_talk_data.py,
      personarl/data/chinese_questions.yaml, personarl/data/memory, personarl/data/packages.yaml,
      personarl/data/pahf.yaml, personarl/data/report/metrics.yaml, personarl/data/rp_reasoner.yaml,
      personarl/data/schemas, personarl/data/tool_habits.yaml, personarl/data/vqra.yaml,
    ]
    outs: [
      "build/${data}/results/recall.json", "build/${data}/results/recall.parquet", "build/${data}/plots/recall.csv",
      "build/${data}/results/recall.transcript.jsonl", "build/${data}/metrics/recall.json",
    ]

  rpeval:
    cmd: python -m personarl stage rpeval
    deps: [
      "build/${data}/params/rpeval.json", "build/${data}/data/rpeval", personarl/pipeline, personarl/core,
      personarl/memory, personarl/models, personarl/rp_reasoner, personarl/stores, personarl/weights,
      personarl/evals/_results.py, personarl/evals/_runner.py, personarl/evals/_suite.py,
      personarl/evals/suites/_relevance_training.py, personarl/evals/suites/_rpeval.py,
      personarl/evals/suites/_talk_data.py, personarl/data/chinese_questions.yaml, personarl/data/memory,
      personarl/data/packages.yaml, personarl/data/report/metrics.yaml, personarl/data/rp_reasoner.yaml,
      personarl/data/suites/rpeval_held_out.txt, personarl/data/suites/rpeval_judge.yaml,
    ]
    outs: [
      "build/${data}/results/rpeval.json", "build/${data}/results/rpeval.parquet",
      "build/${data}/results/rpeval.transcript.jsonl", "build/${data}/metrics/rpeval.json",
      "build/${data}/plots/rpeval.csv",
    ]

  mpt:
    cmd: python -m personarl stage mpt
    deps: [
      "build/${data}/params/mpt.json", "build/${data}/data/sgd", personarl/pipeline, personarl/core, personarl/memory,
      personarl/models, personarl/prefine, personarl/stores, personarl/weights, personarl/evals/_results.py,
      personarl/evals/_runner.py, personarl/evals/_suite.py, personarl/evals/suites/_mpt.py,
      personarl/evals/suites/_mpt_data.py, personarl/data/chinese_questions.yaml, personarl/data/memory,
      personarl/data/packages.yaml, personarl/data/report/metrics.yaml, personarl/data/schemas,
      personarl/data/suites/mpt.yaml, personarl/data/tool_habits.yaml,
    ]
    outs: [
      "build/${data}/results/mpt.json", "build/${data}/results/mpt.parquet",
      "build/${data}/results/mpt.transcript.jsonl", "build/${data}/metrics/mpt.json", "build/${data}/plots/mpt.csv",
    ]

  apeb:
    cmd: python -m personarl stage apeb
    deps: [
      "build/${data}/params/apeb.json", "build/${data}/data/apeb", personarl/pipeline, personarl/core, personarl/models,
      personarl/reward, personarl/vqra, personarl/evals/_results.py, personarl/evals/_runner.py,
      personarl/evals/_suite.py, personarl/evals/suites/_apeb.py, personarl/evals/suites/_apeb_data.py,
      personarl/data/chinese_questions.yaml, personarl/data/packages.yaml, personarl/data/report/metrics.yaml,
      personarl/data/suites/search_log.yaml, personarl/data/vqra.yaml,
    ]
    outs: [
      "build/${data}/results/apeb.json", "build/${data}/results/apeb.parquet",
      "build/${data}/results/apeb.transcript.jsonl", "build/${data}/metrics/apeb.json",
      "build/${data}/plots/apeb.csv",
    ]

  tools:
    cmd: python -m personarl stage tools
    deps: [
      "build/${data}/params/tools.json", personarl/pipeline, personarl/core, personarl/envs, personarl/models,
      personarl/parpo, personarl/prefine, personarl/psgm, personarl/reward, personarl/evals/_results.py,
      personarl/evals/_runner.py, personarl/evals/_suite.py, personarl/evals/suites/_policy_methods.py,
      personarl/evals/suites/_reward.py, personarl/evals/suites/_reward_data.py, personarl/evals/suites/_tools.py,
      personarl/data/chinese_questions.yaml, personarl/data/envs, personarl/data/packages.yaml,
      personarl/data/policy_methods.yaml, personarl/data/published_ablations.yaml, personarl/data/ratings.yaml,
      personarl/data/report/metrics.yaml, personarl/data/tool_habits.yaml,
    ]
    outs: [
      "build/${data}/results/daily.json", "build/${data}/results/daily.parquet",
      "build/${data}/results/daily.transcript.jsonl", "build/${data}/metrics/daily.json",
      "build/${data}/plots/daily.csv", "build/${data}/results/daily-hard.json",
      "build/${data}/results/daily-hard.parquet", "build/${data}/results/daily-hard.transcript.jsonl",
      "build/${data}/metrics/daily-hard.json", "build/${data}/plots/daily-hard.csv",
      "build/${data}/results/merchant.json", "build/${data}/results/merchant.parquet",
      "build/${data}/results/merchant.transcript.jsonl", "build/${data}/metrics/merchant.json",
      "build/${data}/plots/merchant.csv",
    ]

  loop:
    cmd: python -m personarl stage loop
    deps: [
      "build/${data}/params/loop.json", personarl/pipeline, personarl/core, personarl/envs, personarl/models,
      personarl/parpo, personarl/prefine, personarl/psgm, personarl/reward, personarl/evals/_results.py,
      personarl/evals/_runner.py, personarl/evals/_suite.py, personarl/evals/suites/_policy_methods.py,
      personarl/evals/suites/_reward.py, personarl/evals/suites/_reward_data.py, personarl/evals/suites/_tools.py,
      personarl/data/chinese_questions.yaml, personarl/data/envs, personarl/data/packages.yaml,
      personarl/data/policy_methods.yaml, personarl/data/published_ablations.yaml, personarl/data/ratings.yaml,
      personarl/data/report/metrics.yaml, personarl/data/tool_habits.yaml,
    ]
    outs: [
      "build/${data}/results/loop.json", "build/${data}/results/loop.parquet",
      "build/${data}/results/loop.transcript.jsonl", "build/${data}/metrics/loop.json",
      "build/${data}/plots/loop.csv",
    ]

  lifelong:
    cmd: python -m personarl stage lifelong
    deps: [
      "build/${data}/params/lifelong.json", personarl/pipeline, personarl/assistant, personarl/core, personarl/memory,
      personarl/models, personarl/pahf, personarl/prefine, personarl/rp_reasoner, personarl/stores, personarl/vqra,
      personarl/weights, personarl/evals/_results.py, personarl/evals/_runner.py, personarl/evals/_suite.py,
      personarl/evals/suites/_lifelong.py, personarl/data/chinese_questions.yaml, personarl/data/memory,
      personarl/data/packages.yaml, personarl/data/pahf.yaml, personarl/data/report/metrics.yaml,
      personarl/data/rp_reasoner.yaml, personarl/data/schemas, personarl/data/suites/lifelong.yaml,
      personarl/data/tool_habits.yaml, personarl/data/vqra.yaml,
    ]
    outs: [
      "build/${data}/results/lifelong.json", "build/${data}/results/lifelong.parquet",
      "build/${data}/results/lifelong.transcript.jsonl", "build/${data}/metrics/lifelong.json",
      "build/${data}/plots/lifelong.csv",
    ]

  report:
    cmd: python -m personarl stage report
    deps: &results [
      "build/${data}/results/reward.json", "build/${data}/results/shop.json", "build/${data}/results/anchors.json",
      "build/${data}/results/pahf-shopping.json", "build/${data}/results/pahf-embodied.json",
      "build/${data}/results/talk.json", "build/${data}/results/recall.json", "build/${data}/results/rpeval.json",
      "build/${data}/results/mpt.json",
      "build/${data}/results/apeb.json", "build/${data}/results/daily.json", "build/${data}/results/daily-hard.json",
      "build/${data}/results/merchant.json", "build/${data}/results/loop.json", "build/${data}/results/lifelong.json",
      personarl/pipeline, personarl/core, personarl/evals, personarl/report.py, personarl/data/report, recorded,
      nbs/reports,
    ]
    outs: [
      "build/${data}/reports/index.html", "build/${data}/reports/claims.html", "build/${data}/reports/exports",
      "build/${data}/results/claims.json", "build/${data}/reports/reward.html", "build/${data}/reports/shop.html",
      "build/${data}/reports/anchors.html", "build/${data}/reports/pahf-shopping.html",
      "build/${data}/reports/pahf-embodied.html", "build/${data}/reports/talk.html",
      "build/${data}/reports/rpeval.html", "build/${data}/reports/mpt.html", "build/${data}/reports/apeb.html",
      "build/${data}/reports/daily.html", "build/${data}/reports/daily-hard.html",
      "build/${data}/reports/merchant.html", "build/${data}/reports/loop.html", "build/${data}/reports/lifelong.html",
      "build/${data}/reports/recall.html",
    ]

  notebooks:
    cmd: python -m personarl stage notebooks
    deps: *results
    outs: [
      "build/${data}/reports/reward.ipynb", "build/${data}/reports/shop.ipynb", "build/${data}/reports/anchors.ipynb",
      "build/${data}/reports/pahf-shopping.ipynb", "build/${data}/reports/pahf-embodied.ipynb",
      "build/${data}/reports/talk.ipynb", "build/${data}/reports/rpeval.ipynb", "build/${data}/reports/mpt.ipynb",
      "build/${data}/reports/apeb.ipynb", "build/${data}/reports/daily.ipynb",
      "build/${data}/reports/daily-hard.ipynb", "build/${data}/reports/merchant.ipynb",
      "build/${data}/reports/loop.ipynb", "build/${data}/reports/lifelong.ipynb", "build/${data}/reports/recall.ipynb",
    ]
