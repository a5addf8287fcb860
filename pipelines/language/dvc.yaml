# Optional: LoRA training of a language-model policy. Plain `dvc repro` never runs it.
#   dvc repro pipelines/language/dvc.yaml:train@cpu     a tiny model, in about ten minutes
#   dvc repro pipelines/language/dvc.yaml:train@gpu     a 4B model, on every GPU of this machine
# A finished or killed run is kept, and resumes. After changing its settings, remove its folder.
stages:
  train:
    foreach:
      cpu: {launch: personarl}
      gpu: {launch: torchrun --standalone --nproc-per-node gpu --no-python personarl}
    do:
      wdir: ../..
      cmd: ${item.launch} train --params pipelines/language/${key}.yaml --out build/language/${key}
      deps:
        - pipelines/language/${key}.yaml
        - personarl
      params: [train, tools.env, models, sizes.full]
      outs:
        - build/language/${key}: {cache: false, persist: true}
